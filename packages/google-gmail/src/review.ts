import type { Review } from "@connecta/kit";

// The scope for drafts also lets its holder send, so this list is all that stands between an agent and an outbox.
export const review: Review = {
  rest: { refused: "This connector only reads mail and saves drafts." },
  reads: [
    "GET /profile",
    "GET /history",
    "GET /drafts",
    "GET /drafts/{id}",
    "GET /labels",
    "GET /labels/{id}",
    "GET /messages",
    "GET /messages/{id}",
    "GET /messages/{messageId}/attachments/{id}",
    "GET /threads",
    "GET /threads/{id}",
  ],
  namedOnly: { "POST /drafts": "create_draft", "PUT /drafts/{id}": "update_draft" },
  refused: {
    "POST */send": "This connector never sends mail. Save it with create_draft, for a person to send.",
    "DELETE /drafts/{id}": "It deletes a draft for good. To change one, use update_draft.",
  },
  setsState: ["PUT /drafts/{id}"],
};

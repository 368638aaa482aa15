import type { Vocabulary } from "@connecta/kit";

export const vocabulary: Vocabulary = {
  resources: {
    attachments: ["file", "pdf", "download"],
    drafts: ["unsent email", "reply", "compose"],
    history: ["changes", "sync", "what is new"],
    labels: ["folder", "tag", "category"],
    messages: ["email", "mail", "inbox"],
    profile: ["my address", "mailbox", "account"],
    threads: ["conversation", "email", "mail", "inbox"],
  },
  phrases: {
    "GET /threads": ["search email", "find mail from someone", "unread mail"],
    "GET /labels/{id}": ["unread count", "how many messages"],
    "POST /drafts": ["write an email", "answer an email", "send an email"],
  },
  common: ["GET /threads", "GET /threads/{id}", "GET /messages", "GET /messages/{id}", "GET /profile"],
  notes: {
    "GET /messages": "It returns ids only, and resultSizeEstimate is never an exact total.",
    "GET /messages/{id}": "Bodies are base64url, and internalDate is in milliseconds.",
    "GET /history": "startHistoryId is required, and a stale one gives 404.",
  },
};

import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";
import { leaf, message } from "./mail.ts";

const mail = message(leaf("text/plain", "Hello", { partId: "0" }));

providerSuite("Gmail", {
  ...googleSuite,
  connect,
  examples: {
    search_threads: { args: { query: "is:unread" } },
    get_thread: { args: { threadId: "t1" }, replies: [{ json: { messages: [mail] } }] },
    get_message: { args: { messageId: "m1" } },
    get_attachment: { args: { messageId: "m1", partId: "0" }, replies: [{ json: mail }] },
    list_labels: { args: {} },
    list_drafts: { args: {} },
    get_draft: { args: { draftId: "d1" } },
    create_draft: { args: { body: "Hello", to: ["bo@example.com"] } },
    update_draft: { args: { draftId: "d1", body: "Hello" }, replies: [{ json: { message: mail } }] },
  },
  probes: { read: { method: "GET", path: "/messages/m1" } },
  // A position in a list, useless without a credential.
  harmless: ["nextPageToken"],
  // Gmail returns every label at once.
  exceptions: ["H10 list_labels"],
});

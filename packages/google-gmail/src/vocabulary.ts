import type { Vocabulary } from "@connecta/kit";

export const vocabulary: Vocabulary = {
  brands: ["Gmail", "Google Mail"],
  topics: ["email", "inbox", "mailbox", "draft", "thread", "unread", "sender", "attachment"],
  resources: {
    attachments: ["file", "pdf", "download", "attached file"],
    drafts: ["unsent email", "reply", "compose"],
    history: ["changes", "sync", "what is new"],
    labels: ["folder", "tag", "category", "mail folder"],
    messages: ["email", "mail", "inbox"],
    profile: ["my address", "mailbox", "account", "my email address"],
    threads: ["conversation", "email", "mail", "inbox", "email chain"],
  },
  phrases: {
    "GET /threads": ["search email", "find mail from someone", "unread mail"],
    "GET /labels/{id}": ["unread count", "how many messages"],
    "POST /drafts": ["write an email", "answer an email", "send an email"],
  },
  tools: {
    search_threads: [
      "search email",
      "find messages",
      "unread email",
      "check my inbox",
      "new email",
      "who emailed",
      "sent email",
      "starred email",
    ],
    create_draft: [
      "draft an email",
      "write an email",
      "compose an email",
      "draft a reply",
      "reply to an email",
      "reply to a thread",
      "respond to an email",
      "send an email",
    ],
    update_draft: ["revise a draft", "rewrite a draft"],
  },
  common: ["GET /threads", "GET /threads/{id}", "GET /messages", "GET /messages/{id}", "GET /profile"],
  notes: {
    "GET /messages": "It returns ids only, and resultSizeEstimate is never an exact total.",
    "GET /messages/{id}": "Bodies are base64url, and internalDate is in milliseconds.",
    "GET /history": "startHistoryId is required, and a stale one gives 404.",
  },
};

import { googleGmail } from "@connecta/google-gmail";
import { gmail } from "@googleapis/gmail";
import { googleWireTests } from "./google-wire.ts";

const userId = "me";
const q = 'from:zoë+1@example.com subject:"a & b"';
const full = (id) => ({ userId, id, format: "full" });
const message = {
  threadId: "t1",
  payload: {
    partId: "",
    mimeType: "text/plain",
    headers: [{ name: "Message-ID", value: "<1@x>" }],
    body: { attachmentId: "A_b-1" },
  },
};
const rawWith = (headers) =>
  Buffer.from(
    `${headers}MIME-Version: 1.0\r\nContent-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n\r\nSGk=\r\n`,
  ).toString("base64url");

googleWireTests(googleGmail, (options) => gmail({ version: "v1", ...options }).users, [
  [
    "search_threads",
    { query: q, includeSpamTrash: true },
    async ({ threads }) => {
      await threads.list({ userId, q, includeSpamTrash: true, maxResults: 10 });
      await threads.get({ userId, id: "t1", format: "metadata", metadataHeaders: ["From", "Subject"] });
    },
    [{ json: { threads: [{ id: "t1" }] } }],
  ],
  ["get_thread", { threadId: "t1" }, ({ threads }) => threads.get(full("t1")), [{ json: { messages: [] } }]],
  ["get_message", { messageId: "m1" }, ({ messages }) => messages.get(full("m1")), [{ json: {} }]],
  [
    "get_attachment",
    { messageId: "m1", partId: "" },
    async ({ messages }) => {
      await messages.get(full("m1"));
      await messages.attachments.get({ userId, messageId: "m1", id: "A_b-1" });
    },
    [{ json: message }],
  ],
  ["list_labels", {}, ({ labels }) => labels.list({ userId })],
  [
    "list_drafts",
    { query: q, limit: 3 },
    async ({ drafts }) => {
      await drafts.list({ userId, q, maxResults: 3 });
      await drafts.get({ userId, id: "r-1", format: "metadata" });
    },
    [{ json: { drafts: [{ id: "r-1" }] } }],
  ],
  ["get_draft", { draftId: "r-1" }, ({ drafts }) => drafts.get(full("r-1")), [{ json: {} }]],
  [
    "create_draft",
    { body: "Hi", replyToMessageId: "m1" },
    async ({ messages, drafts }) => {
      const metadataHeaders = [
        "From",
        "Reply-To",
        "To",
        "Subject",
        "Message-ID",
        "In-Reply-To",
        "References",
      ];
      await messages.get({ userId, id: "m1", format: "metadata", metadataHeaders });
      const raw = rawWith("Subject: Re:\r\nIn-Reply-To: <1@x>\r\nReferences: <1@x>\r\n");
      await drafts.create({ userId, requestBody: { message: { raw, threadId: "t1" } } });
    },
    [{ json: message }],
  ],
  [
    "update_draft",
    { draftId: "r-1", body: "Hi", to: ["bo@example.com"] },
    async ({ drafts }) => {
      await drafts.get(full("r-1"));
      const raw = rawWith("To: bo@example.com\r\n");
      await drafts.update({
        userId,
        id: "r-1",
        requestBody: { id: "r-1", message: { raw, threadId: "t1" } },
      });
    },
    [{ json: { message } }],
  ],
]);

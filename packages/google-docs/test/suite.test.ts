import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const documentId = "doc_123";
const requests = [{ insertText: { text: "Hi", location: { index: 1 } } }];
const body = { requests, writeControl: { requiredRevisionId: "r1" } };

providerSuite("Google Docs", {
  ...googleSuite,
  connect,
  argumentsFor: ({ key }, generated) => (key.endsWith(":batchUpdate") ? { ...generated, body } : generated),
  examples: {
    get_document: { args: { documentId }, replies: [{ json: { tabs: [{ documentTab: {} }] } }] },
    create_document: {
      args: { title: "Plan", text: "Hi" },
      replies: [{ json: { documentId } }, { json: {} }],
    },
    append_text: { args: { documentId, text: "Hi" } },
    insert_text: { args: { documentId, text: "Hi", index: 1 } },
    replace_all_text: { args: { documentId, find: "a", replaceWith: "" } },
    batch_update_document: { args: { documentId, requests, requiredRevisionId: "r1" } },
  },
  probes: {
    read: { method: "GET", path: "/documents/doc_123" },
    write: { method: "POST", path: "/documents/doc_123:batchUpdate", body },
  },
  harmless: [],
});

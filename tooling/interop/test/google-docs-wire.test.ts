import { googleDocs } from "@connecta/google-docs";
import { docs } from "@googleapis/docs";
import { googleWireTests } from "./google-wire.ts";

const documentId = "1a-B_c";
const text = "Grüße & 日本語 😀\n";
const tabId = "t.0";
const requiredRevisionId = "r1";
const writeControl = { requiredRevisionId };
const requests = [{ deleteContentRange: { range: { startIndex: 1, endIndex: 5 } } }];
const append = { insertText: { text, endOfSegmentLocation: {} } };
const document = [{ json: { tabs: [{ documentTab: {} }] } }];
const batch = (requestBody) => (google) => google.documents.batchUpdate({ documentId, requestBody });

googleWireTests(googleDocs, (options) => docs({ version: "v1", ...options }), [
  [
    "get_document",
    { documentId },
    (google) => google.documents.get({ documentId, includeTabsContent: true }),
    document,
  ],
  [
    "get_document",
    { documentId, suggestions: "accepted" },
    (google) =>
      google.documents.get({
        documentId,
        includeTabsContent: true,
        suggestionsViewMode: "PREVIEW_SUGGESTIONS_ACCEPTED",
      }),
    document,
  ],
  [
    "create_document",
    { title: "Plan", text },
    async (google) => {
      await google.documents.create({ requestBody: { title: "Plan" } });
      await batch({ requests: [append], writeControl })(google);
    },
    [{ json: { documentId, revisionId: requiredRevisionId } }],
  ],
  ["append_text", { documentId, text }, batch({ requests: [append] })],
  [
    "insert_text",
    { documentId, text, index: 4, tabId, requiredRevisionId },
    batch({ requests: [{ insertText: { text, location: { index: 4, tabId } } }], writeControl }),
  ],
  [
    "replace_all_text",
    { documentId, find: "a+", replaceWith: "", regex: true, tabIds: [tabId] },
    batch({
      requests: [
        {
          replaceAllText: {
            containsText: { text: "a+", matchCase: false, searchByRegex: true },
            replaceText: "",
            tabsCriteria: { tabIds: [tabId] },
          },
        },
      ],
    }),
  ],
  ["batch_update_document", { documentId, requests, requiredRevisionId }, batch({ requests, writeControl })],
  [
    "docs_api_read",
    { path: `/documents/${documentId}`, query: { includeTabsContent: true } },
    (google) => google.documents.get({ documentId, includeTabsContent: true }),
  ],
]);

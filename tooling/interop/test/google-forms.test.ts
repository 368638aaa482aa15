import { googleForms } from "@connecta/google-forms";
import { forms } from "@googleapis/forms";
import { googleWireTests } from "./google-wire.ts";

const formId = "1Fa_b-c";
const title = "Grüße & 日本語 +1";
const writeControl = { requiredRevisionId: "r1" };
const requests = [
  {
    createItem: { item: { title, questionItem: { question: { textQuestion: {} } } }, location: { index: 0 } },
  },
];

googleWireTests(googleForms, (options) => forms({ version: "v1", ...options }).forms, [
  ["get_form", { formId }, (google) => google.get({ formId })],
  [
    "list_responses",
    { formId, submittedAfter: "2027-03-01T00:00:00Z" },
    async (google) => {
      await google.get({ formId });
      await google.responses.list({ formId, filter: "timestamp > 2027-03-01T00:00:00Z", pageSize: 25 });
    },
  ],
  [
    "get_response",
    { formId, responseId: "AC_1" },
    async (google) => {
      await google.get({ formId });
      await google.responses.get({ formId, responseId: "AC_1" });
    },
  ],
  [
    "create_form",
    { title, documentTitle: "File" },
    (google) => google.create({ unpublished: true, requestBody: { info: { title, documentTitle: "File" } } }),
  ],
  [
    "update_form_info",
    { formId, description: "" },
    (google) =>
      google.batchUpdate({
        formId,
        requestBody: {
          requests: [{ updateFormInfo: { info: { description: "" }, updateMask: "description" } }],
        },
      }),
  ],
  [
    "batch_update_form",
    { formId, requests, ...writeControl },
    (google) => google.batchUpdate({ formId, requestBody: { requests, writeControl } }),
  ],
]);

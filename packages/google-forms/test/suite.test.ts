import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const formId = "f1";
const requests = [{ deleteItem: { location: { index: 0 } } }];
const create = { body: { info: { title: "Tasting" } }, query: {} };
const DEMANDED = {
  "POST /forms": create,
  "POST /forms/{formId}:batchUpdate": { body: { requests, writeControl: { requiredRevisionId: "r1" } } },
};

providerSuite("Google Forms", {
  ...googleSuite,
  connect,
  argumentsFor: ({ key }, generated) => ({ ...generated, ...DEMANDED[key] }),
  examples: {
    get_form: { args: { formId } },
    list_responses: { args: { formId, submittedAfter: "2027-03-01T00:00:00Z" } },
    get_response: { args: { formId, responseId: "r1" } },
    create_form: { args: { title: "Tasting" } },
    update_form_info: { args: { formId, title: "Tasting" } },
    batch_update_form: { args: { formId, requests, requiredRevisionId: "r1" } },
  },
  probes: {
    read: { method: "GET", path: "/forms/f1" },
    write: { method: "POST", path: "/forms", ...create },
  },
  // A position in a list, useless without a credential.
  harmless: ["nextPageToken"],
  // A record, paged by size, whose parts Google calls items.
  exceptions: ["H10 get_form"],
});

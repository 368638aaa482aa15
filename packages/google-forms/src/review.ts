import type { Review } from "@connecta/kit";

export const GET_FORM = "GET /forms/{formId}";
export const LIST_RESPONSES = "GET /forms/{formId}/responses";
export const GET_RESPONSE = "GET /forms/{formId}/responses/{responseId}";
export const CREATE = "POST /forms";
export const BATCH = "POST /forms/{formId}:batchUpdate";
export const PUBLISH = "POST /forms/{formId}:setPublishSettings";

export const BATCH_KINDS = [
  "createItem",
  "deleteItem",
  "moveItem",
  "updateFormInfo",
  "updateItem",
  "updateSettings",
];

export const NO_PUBLISHING =
  "Publishing is off here. A person can publish the form in Google Forms, or the operator can set allowPublish.";

export function review(allowPublish: boolean): Review {
  return {
    rest: { refused: "It has not been reviewed." },
    reads: [GET_FORM, LIST_RESPONSES, GET_RESPONSE],
    writes: [CREATE, BATCH, PUBLISH],
    refused: {
      "* /forms/{formId}/watches*": "It manages push notifications to a Pub/Sub topic.",
      ...(allowPublish ? undefined : { [PUBLISH]: NO_PUBLISHING }),
    },
    setsState: [PUBLISH],
  };
}

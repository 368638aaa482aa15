import type { Review } from "@connecta/kit";
import { BATCH, CREATE, GET_FORM, GET_RESPONSE, LIST_RESPONSES, PUBLISH } from "./operations.ts";

export const KINDS = [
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

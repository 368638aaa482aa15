import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET_FORM, LIST_RESPONSES, PUBLISH } from "./review.ts";

export const vocabulary: Vocabulary = {
  resources: {
    forms: ["survey", "quiz", "questionnaire", "poll", "sign-up"],
    responses: ["answers", "submissions", "results", "respondents"],
  },
  phrases: {
    [BATCH]: ["add a question", "edit or delete a question", "make it a quiz", "collect emails"],
    [PUBLISH]: ["publish a form", "stop accepting responses", "close a survey"],
  },
  common: [GET_FORM, LIST_RESPONSES, CREATE, BATCH],
  notes: {
    [CREATE]: "It takes only info.title and info.documentTitle.",
    [BATCH]: "writeControl.requiredRevisionId is required, and each of 1 to 100 requests has one kind.",
    [LIST_RESPONSES]:
      'Answers are keyed by question id. filter is "timestamp > 2027-03-01T00:00:00Z", or >=.',
  },
};

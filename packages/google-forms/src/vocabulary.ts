import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET_FORM, LIST_RESPONSES, PUBLISH } from "./operations.ts";

export const vocabulary: Vocabulary = {
  brands: ["Google Form"],
  topics: ["form", "survey", "questionnaire", "quiz", "poll", "question", "respondent"],
  resources: {
    forms: ["survey", "quiz", "questionnaire", "poll", "sign-up"],
    responses: [
      "answers",
      "submissions",
      "results",
      "respondents",
      "answer",
      "submission",
      "result",
      "reply",
      "respondent",
    ],
    watches: ["notification", "subscription"],
  },
  phrases: {
    [PUBLISH]: ["publish a form", "unpublish a form", "close a form", "stop accepting responses"],
  },
  tools: {
    get_form: ["list questions"],
    list_responses: ["who filled out", "who responded", "quiz scores", "grades"],
    update_form_info: ["rename a form", "change title", "change description"],
    batch_update_form: [
      "add a question",
      "edit a question",
      "delete a question",
      "reorder questions",
      "add a section",
      "multiple choice",
      "make a question required",
      "make a quiz",
      "form settings",
    ],
  },
  common: [GET_FORM, LIST_RESPONSES, CREATE, BATCH],
  notes: {
    [CREATE]: "It takes only info.title and info.documentTitle.",
    [BATCH]: "writeControl.requiredRevisionId is required, and each of 1 to 100 requests has one kind.",
    [LIST_RESPONSES]:
      'Answers are keyed by question id. filter is "timestamp > 2027-03-01T00:00:00Z", or >=.',
  },
};

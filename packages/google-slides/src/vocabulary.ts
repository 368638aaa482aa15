import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET, GET_PAGE } from "./review.ts";

export const vocabulary: Vocabulary = {
  resources: {
    presentations: ["deck", "slideshow", "slides"],
    pages: ["slide", "layout", "master", "speaker notes"],
    thumbnail: ["preview", "picture", "screenshot"],
  },
  phrases: {
    [GET_PAGE]: ["styles and colours of a slide"],
    [BATCH]: ["add a text box, image, table or chart", "reorder, duplicate or delete slides", "format text"],
  },
  common: [GET, GET_PAGE, BATCH],
  notes: {
    [GET]: "It leaves out comments unless commentsViewMode includes them.",
    [CREATE]: "Google ignores any content in the body.",
    [BATCH]: "It needs 1 to 100 requests and writeControl.requiredRevisionId. Comments are saved separately.",
  },
};

import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET } from "./review.ts";

export const vocabulary: Vocabulary = {
  resources: { documents: ["doc", "letter", "memo", "report", "minutes"] },
  phrases: {
    [GET]: ["raw structure and styles", "named ranges", "images in a document"],
    [BATCH]: [
      "format text bold",
      "heading",
      "bullet list",
      "insert a table or image",
      "delete text",
      "add a tab",
    ],
  },
  common: [GET, BATCH],
  notes: {
    [GET]: "Only the first tab, unless includeTabsContent is true.",
    [CREATE]: "It takes only a title.",
    [BATCH]:
      "It needs 1 to 100 requests and writeControl.requiredRevisionId. Comment and suggestion kinds are refused.",
  },
};

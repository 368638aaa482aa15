import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET } from "./operations.ts";

export const vocabulary: Vocabulary = {
  brands: ["Google Doc", "GDoc"],
  topics: ["document", "paragraph", "heading", "text"],
  resources: {
    documents: [
      "doc",
      "letter",
      "memo",
      "report",
      "minutes",
      "proposal",
      "meeting notes",
      "write-up",
      "article",
    ],
  },
  phrases: {
    [GET]: ["raw structure and styles", "named ranges", "images in a document"],
  },
  tools: {
    get_document: ["document text", "document contents", "summarize a document"],
    append_text: [
      "add a paragraph",
      "add to the end",
      "add text",
      "write in a document",
      "append to a document",
    ],
    insert_text: ["insert at the top", "insert at the beginning"],
    replace_all_text: [
      "find and replace",
      "fill placeholders",
      "fill a template",
      "substitute",
      "fix a typo",
    ],
    batch_update_document: [
      "edit a document",
      "format text",
      "bold",
      "italic",
      "underline",
      "font",
      "heading style",
      "insert a table",
      "insert an image",
      "add bullets",
      "numbered list",
      "page break",
      "add a header",
      "add a footer",
      "add a footnote",
      "add a hyperlink",
      "delete text",
      "delete a paragraph",
      "align text",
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

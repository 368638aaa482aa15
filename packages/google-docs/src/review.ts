import type { Review } from "@connecta/kit";

export const GET = "GET /documents/{documentId}";
export const CREATE = "POST /documents";
export const BATCH = "POST /documents/{documentId}:batchUpdate";

export const review: Review = {
  rest: { refused: "It has not been reviewed." },
  reads: [GET],
  writes: [CREATE, BATCH],
  settledBy: { [BATCH]: "/documents/{documentId}" },
};

/** The kinds of request that a batch may hold: all but the previews of comments and suggestions. */
export const KINDS: readonly string[] = [
  "addDocumentTab",
  "createDropdownDefinition",
  "createFooter",
  "createFootnote",
  "createHeader",
  "createNamedRange",
  "createParagraphBullets",
  "deleteContentRange",
  "deleteDropdownDefinition",
  "deleteFooter",
  "deleteHeader",
  "deleteNamedRange",
  "deleteParagraphBullets",
  "deletePositionedObject",
  "deleteTab",
  "deleteTableColumn",
  "deleteTableRow",
  "insertDate",
  "insertDropdown",
  "insertInlineImage",
  "insertPageBreak",
  "insertPerson",
  "insertRichLink",
  "insertSectionBreak",
  "insertTable",
  "insertTableColumn",
  "insertTableRow",
  "insertText",
  "mergeTableCells",
  "pinTableHeaderRows",
  "replaceAllText",
  "replaceImage",
  "replaceNamedRangeContent",
  "unmergeTableCells",
  "updateDocumentStyle",
  "updateDocumentTabProperties",
  "updateDropdownDefinitionProperties",
  "updateDropdownProperties",
  "updateNamedStyle",
  "updateParagraphStyle",
  "updateSectionStyle",
  "updateTableCellStyle",
  "updateTableColumnProperties",
  "updateTableRowStyle",
  "updateTextStyle",
];

import type { Review } from "@connecta/kit";
import { BATCH, CREATE, GET, GET_PAGE, THUMBNAIL } from "./operations.ts";

export const review: Review = {
  rest: { refused: "It has not been reviewed." },
  reads: [GET, GET_PAGE, THUMBNAIL],
  writes: [CREATE, BATCH],
  // Its reply is a private link, so it is a tool of its own that an operator can leave out.
  namedOnly: { [THUMBNAIL]: "get_slide_thumbnail" },
  settledBy: { [BATCH]: "/presentations/{presentationId}" },
};

export const COMMENT_KINDS: readonly string[] = [
  "addCommentReply",
  "deleteComment",
  "deleteCommentReply",
  "insertComment",
  "updateCommentPost",
];

/** The kinds of request that a batch may hold. */
export const KINDS: readonly string[] = [
  ...COMMENT_KINDS,
  "createImage",
  "createLine",
  "createParagraphBullets",
  "createShape",
  "createSheetsChart",
  "createSlide",
  "createTable",
  "createVideo",
  "deleteObject",
  "deleteParagraphBullets",
  "deleteTableColumn",
  "deleteTableRow",
  "deleteText",
  "duplicateObject",
  "groupObjects",
  "insertTableColumns",
  "insertTableRows",
  "insertText",
  "mergeTableCells",
  "refreshSheetsChart",
  "replaceAllShapesWithImage",
  "replaceAllShapesWithSheetsChart",
  "replaceAllText",
  "replaceImage",
  "rerouteLine",
  "ungroupObjects",
  "unmergeTableCells",
  "updateImageProperties",
  "updateLineCategory",
  "updateLineProperties",
  "updatePageElementAltText",
  "updatePageElementTransform",
  "updatePageElementsZOrder",
  "updatePageProperties",
  "updateParagraphStyle",
  "updateShapeProperties",
  "updateSlideProperties",
  "updateSlidesPosition",
  "updateTableBorderProperties",
  "updateTableCellProperties",
  "updateTableColumnProperties",
  "updateTableRowProperties",
  "updateTextStyle",
  "updateVideoProperties",
];

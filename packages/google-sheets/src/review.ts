import type { Review } from "@connecta/kit";
import { CLEAR_RANGES, UPDATE, UPDATE_FILTERED, UPDATE_RANGES } from "./operations.ts";

export const review: Review = {
  rest: "by-method",
  // These are POSTs only because a filter does not fit in a query.
  reads: ["POST *:getByDataFilter", "POST */values:batchGetByDataFilter", "POST */developerMetadata:search"],
  setsState: [
    UPDATE,
    UPDATE_RANGES,
    UPDATE_FILTERED,
    CLEAR_RANGES,
    "POST *:clear",
    "POST *:batchClearByDataFilter",
  ],
};

export const batchRules = {
  kinds: `addBanding addChart addConditionalFormatRule addDimensionGroup addFilterView addNamedRange
    addProtectedRange addSheet addSlicer addTable appendCells appendDimension autoFill autoResizeDimensions
    clearBasicFilter copyPaste createDeveloperMetadata cutPaste deleteBanding deleteConditionalFormatRule
    deleteDeveloperMetadata deleteDimension deleteDimensionGroup deleteDuplicates deleteEmbeddedObject
    deleteFilterView deleteNamedRange deleteProtectedRange deleteRange deleteSheet deleteTable
    duplicateFilterView duplicateSheet findReplace insertDimension insertRange mergeCells moveDimension
    pasteData randomizeRange repeatCell setBasicFilter setDataValidation sortRange textToColumns
    trimWhitespace unmergeCells updateBanding updateBorders updateCells updateChartSpec
    updateConditionalFormatRule updateDeveloperMetadata updateDimensionGroup updateDimensionProperties
    updateEmbeddedObjectBorder updateEmbeddedObjectPosition updateFilterView updateNamedRange
    updateProtectedRange updateSheetProperties updateSlicerSpec updateSpreadsheetProperties updateTable`.split(
    /\s+/,
  ),
  otherwise: "Comments and external data sources are outside this connector; use Google Sheets itself.",
};

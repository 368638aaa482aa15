import type { Vocabulary } from "@connecta/kit";
import { APPEND, BATCH, GET, READ_RANGES, UPDATE } from "./operations.ts";

export const vocabulary: Vocabulary = {
  resources: {
    spreadsheets: ["workbook", "google sheet"],
    sheets: ["tab", "worksheet"],
    values: ["cell", "row", "column", "range", "table"],
    developerMetadata: ["tag", "hidden label"],
  },
  phrases: {
    [BATCH]: [
      "format cells",
      "sort",
      "filter",
      "chart",
      "freeze",
      "merge",
      "delete rows",
      "rename a tab",
      "find and replace",
    ],
    [APPEND]: ["add a row", "log an entry"],
    "POST /spreadsheets/{spreadsheetId}/sheets/{sheetId}:copyTo": ["copy a tab to another workbook"],
  },
  common: [GET, READ_RANGES, APPEND, UPDATE, BATCH],
  notes: {
    [GET]: "With includeGridData, give ranges and a fields mask, or the reply is huge.",
    [APPEND]: "Here the defaults are RAW and INSERT_ROWS.",
    [UPDATE]: "Here the default is RAW, so text that starts with = stays text.",
    [BATCH]: "At most 100 requests. Comment and data source kinds are refused.",
  },
};

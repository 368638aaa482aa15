import { googleSheets } from "@connecta/google-sheets";
import { sheets } from "@googleapis/sheets";
import { googleWireTests } from "./google-wire.ts";

const spreadsheetId = "1aB-c_D";
const title = "Bo's 日本/語 (50%) #1?";
const range = "'Bo''s 日本/語 (50%) #1?'!A1:C9";
const ranges = [range, "Totals"];
const values = [["=1+1", "007", 1.5, true, null, ""]];
const valueInputOption = "RAW";
const requests = [
  { deleteDimension: { range: { sheetId: 0, dimension: "ROWS", startIndex: 1, endIndex: 2 } } },
];
const fields =
  "spreadsheetId,spreadsheetUrl,properties(title,locale,timeZone),sheets(properties(sheetId,title,hidden,gridProperties(rowCount,columnCount,frozenRowCount))),namedRanges";
const book = { spreadsheetId };
const target = { spreadsheetId, range, valueInputOption };

googleWireTests(googleSheets, (options) => sheets({ version: "v4", ...options }).spreadsheets, [
  ["get_spreadsheet", book, (google) => google.get({ ...book, fields })],
  [
    "get_values",
    { ...book, ranges, valueRenderOption: "FORMULA" },
    (google) => google.values.batchGet({ ...book, ranges, valueRenderOption: "FORMULA" }),
    [{ json: { valueRanges: [] } }],
  ],
  [
    "create_spreadsheet",
    { title, sheetTitles: [title] },
    (google) =>
      google.create({ fields, requestBody: { properties: { title }, sheets: [{ properties: { title } }] } }),
  ],
  [
    "add_sheet",
    { ...book, title, index: 0, rowCount: 5 },
    (google) =>
      google.batchUpdate({
        ...book,
        requestBody: {
          requests: [{ addSheet: { properties: { title, index: 0, gridProperties: { rowCount: 5 } } } }],
        },
      }),
  ],
  [
    "append_values",
    { ...target, values },
    (google) => google.values.append({ ...target, insertDataOption: "INSERT_ROWS", requestBody: { values } }),
  ],
  [
    "update_values",
    { ...target, range: `${title}!A1:C9`, values },
    (google) => google.values.update({ ...target, requestBody: { values } }),
  ],
  [
    "batch_update_values",
    { ...book, data: [{ range, values }], valueInputOption },
    (google) =>
      google.values.batchUpdate({ ...book, requestBody: { data: [{ range, values }], valueInputOption } }),
  ],
  [
    "clear_values",
    { ...book, ranges },
    (google) => google.values.batchClear({ ...book, requestBody: { ranges } }),
  ],
  [
    "batch_update_spreadsheet",
    { ...book, requests },
    (google) => google.batchUpdate({ ...book, requestBody: { requests } }),
  ],
]);

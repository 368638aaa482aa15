import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const spreadsheetId = "s1";
const block = { range: "A1", values: [["a", 1]] };
const write = { spreadsheetId, ...block, valueInputOption: "RAW" };
const requests = [{ deleteSheet: { sheetId: 7 } }];

providerSuite("Google Sheets", {
  ...googleSuite,
  connect,
  identity: { ...googleSuite.identity, replies: [{ status: 404, json: {} }] },
  argumentsFor({ key }, generated) {
    if (key.endsWith("}:batchUpdate")) return { ...generated, body: { requests } };
    return key.includes("values:batchUpdate")
      ? { ...generated, body: { data: [{ values: [[1]] }] } }
      : generated;
  },
  examples: {
    get_spreadsheet: { args: { spreadsheetId } },
    get_values: { args: { spreadsheetId, ranges: ["A1"] }, replies: [{ json: { valueRanges: [block] } }] },
    create_spreadsheet: { args: { title: "Plan", sheetTitles: ["One"] } },
    add_sheet: { args: { spreadsheetId, title: "Two", rowCount: 5 } },
    append_values: { args: write },
    update_values: { args: write },
    batch_update_values: { args: { spreadsheetId, data: [block], valueInputOption: "RAW" } },
    clear_values: { args: { spreadsheetId, ranges: ["A1"] } },
    batch_update_spreadsheet: { args: { spreadsheetId, requests } },
  },
  probes: {
    read: { method: "GET", path: "/spreadsheets/s1" },
    write: { method: "POST", path: "/spreadsheets", body: { properties: { title: "Plan" } } },
  },
  harmless: [],
});

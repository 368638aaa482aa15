import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleSheetsOptions, optionsSchema } from "./options.ts";

export { type GoogleSheetsOptions, optionsSchema };

export function googleSheets(id: string, options: GoogleSheetsOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-sheets",
    title: "Google Sheets",
    summary: "Google Sheets: A1 ranges, paging through cells, text against formulas, and batch edits.",
    optionsSchema,
    scopes: { readOnly: ["spreadsheets.readonly"], readWrite: ["spreadsheets"] },
    load: async () => (await import("./vendor.ts")).sheetsApi(),
  });
}

export default googleSheets;

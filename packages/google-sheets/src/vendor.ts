import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { check } from "./guards.ts";
import { guide } from "./guide.ts";
import { GET } from "./operations.ts";
import { checkPath } from "./ranges.ts";
import { review } from "./review.ts";
import { getValues } from "./tools/get-values.ts";
import { addSheet, batchUpdateSpreadsheet, createSpreadsheet, getSpreadsheet } from "./tools/spreadsheets.ts";
import { appendValues, batchUpdateValues, clearValues, updateValues } from "./tools/write-values.ts";
import { vocabulary } from "./vocabulary.ts";

/** As Google's clients do: a range is full of the marks that encodeURIComponent leaves. */
const encodePathValue = (value: string): string =>
  encodeURIComponent(value).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export const sheetsApi = (): GoogleApi => ({
  name: "Google Sheets",
  baseUrl: "https://sheets.googleapis.com/v4",
  index: { source, review, slashParams: { range: "encoded" } },
  hatches: { prefix: "sheets", rewritePath: checkPath },
  encodePathValue,
  check,
  vocabulary,
  guide,
  tools: [
    getSpreadsheet,
    getValues(),
    createSpreadsheet,
    addSheet,
    appendValues,
    updateValues,
    batchUpdateValues,
    clearValues,
    batchUpdateSpreadsheet,
  ],
  probe: {
    operation: GET,
    params: { spreadsheetId: "connecta-credential-test" },
    query: { fields: "spreadsheetId" },
    expectMissing: true,
  },
});

import type { GoogleApi } from "@connecta/google-auth";
import { percentEncode } from "@connecta/kit";
import source from "#api";
import { check, checkPath } from "./guards.ts";
import { guide } from "./guide.ts";
import { GET } from "./operations.ts";
import { review } from "./review.ts";
import { getValues } from "./tools/get-values.ts";
import { addSheet, batchUpdateSpreadsheet, createSpreadsheet, getSpreadsheet } from "./tools/spreadsheets.ts";
import { appendValues, batchUpdateValues, clearValues, updateValues } from "./tools/write-values.ts";
import { vocabulary } from "./vocabulary.ts";

export function sheetsApi(): GoogleApi {
  return {
    name: "Google Sheets",
    baseUrl: "https://sheets.googleapis.com/v4",
    index: { source, review, slashParams: { range: "encoded" } },
    hatches: { prefix: "sheets", rewritePath: checkPath },
    // As Google's clients do: a range is full of the marks that encodeURIComponent leaves.
    encodePathValue: percentEncode,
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
  };
}

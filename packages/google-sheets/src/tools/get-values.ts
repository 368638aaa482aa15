import { maxBytes } from "@connecta/google-auth/tools";
import { type NamedTool, readTool, recordsOf, textAt, valueAt } from "@connecta/kit";
import { ContentPages } from "@connecta/kit/content";
import * as z from "zod";
import { type Grid, type Position, takePage } from "../cell-pages.ts";
import { READ_RANGES } from "../operations.ts";
import { quoteRange } from "../ranges.ts";
import { cell, count, ranges, spreadsheetId } from "./shapes.ts";

/** Room for all of a result but its cells: the keys, the cursor and `truncated`. */
const ENVELOPE_BYTES = 320;

function gridsOf(data: unknown): Grid[] {
  return recordsOf(valueAt(data, "valueRanges"), "Google Sheets").map((grid) => ({
    range: textAt(grid, "range") ?? "",
    values: Array.isArray(grid.values) ? grid.values : [],
  }));
}

export function getValues(): NamedTool {
  const pages = new ContentPages<Grid[]>();
  return readTool({
    name: "get_values",
    description:
      "Read the cells of a spreadsheet's ranges, in pages of whole rows. It returns no formatting, and no empty cells at the end of a row or range.",
    operations: [READ_RANGES],
    paged: true,
    unbound: ["maxCells", "maxCellChars", "maxBytes", "fields"],
    input: z.object({
      spreadsheetId,
      ranges,
      valueRenderOption: z
        .enum(["FORMATTED_VALUE", "UNFORMATTED_VALUE", "FORMULA"])
        .optional()
        .describe("Default: text as it is displayed."),
      dateTimeRenderOption: z
        .enum(["SERIAL_NUMBER", "FORMATTED_STRING"])
        .optional()
        .describe("For dates, when values are not formatted."),
      maxCells: z.int().min(1).max(10_000).default(2000).describe("Cells in a page. The bounds are ours."),
      maxCellChars: z
        .int()
        .min(1)
        .max(50_000)
        .default(5000)
        .describe("A longer cell is cut, with an ellipsis. The bounds are ours."),
      maxBytes: maxBytes("a page"),
    }),
    output: z.object({
      valueRanges: z.array(
        z
          .object({
            range: z.string(),
            rowOffset: count,
            columnOffset: count,
            values: z.array(z.array(cell)),
          })
          .partial(),
      ),
    }),
    async run({ spreadsheetId, ranges, maxCells, maxCellChars, maxBytes, ...rendering }, context) {
      const query = { ranges: ranges.map(quoteRange), ...rendering };
      const { content, position, page } = await pages.open<Position>(context, {
        async read() {
          const { data } = await context.request({
            operation: READ_RANGES,
            params: { spreadsheetId },
            query,
          });
          return { content: gridsOf(data) };
        },
      });
      const budget = { maxCells, maxCellChars, maxBytes: maxBytes - ENVELOPE_BYTES };
      const { pieces, next, cut } = takePage(content, position ?? [0, 0, 0], budget);
      if (cut || next !== undefined) context.cut("valueRanges[].values");
      return { valueRanges: pieces, page: await page(next) };
    },
  });
}

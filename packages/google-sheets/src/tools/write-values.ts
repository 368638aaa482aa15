import { loose, type NamedTool, valueAt, writeTool } from "@connecta/kit";
import * as z from "zod";
import { MAX_RANGES, MAX_ROWS } from "../guards.ts";
import { APPEND, CLEAR_RANGES, UPDATE, UPDATE_RANGES } from "../operations.ts";
import { quoteRange } from "../ranges.ts";
import { cell, count, range, ranges, spreadsheetId, text } from "./shapes.ts";

const values = z
  .array(z.array(cell))
  .min(1)
  .max(MAX_ROWS)
  .describe('Rows of cells: null skips one, "" empties it. At most 50,000 cells; the bounds are ours.');
const valueInputOption = z
  .enum(["RAW", "USER_ENTERED"])
  .describe("RAW stores text as it is. USER_ENTERED parses dates and formulas: never for untrusted text.");
const oneRange = z.object({ spreadsheetId, range, values, valueInputOption });

const updated = z.object({
  updatedRange: text,
  updatedRows: count,
  updatedColumns: count,
  updatedCells: count,
});

export const appendValues: NamedTool = writeTool({
  name: "append_values",
  description: "Add rows after the table that a range touches. It inserts new rows, and overwrites no cell.",
  operations: [APPEND],
  additive: true,
  input: oneRange,
  output: updated,
  async run({ spreadsheetId, range, values, valueInputOption }, context) {
    const { data } = await context.request({
      operation: APPEND,
      params: { spreadsheetId, range: quoteRange(range) },
      query: { valueInputOption, insertDataOption: "INSERT_ROWS" },
      body: { values },
    });
    return updated.catch({}).parse(valueAt(data, "updates"));
  },
});

export const updateValues: NamedTool = writeTool({
  name: "update_values",
  description:
    "Overwrite the cells of one range. It does not check whether they have changed since you read them.",
  operations: [UPDATE],
  input: oneRange,
  output: updated,
  async run({ spreadsheetId, range, values, valueInputOption }, context) {
    const params = { spreadsheetId, range: quoteRange(range) };
    const { data } = await context.request({
      operation: UPDATE,
      params,
      query: { valueInputOption },
      body: { values },
    });
    return updated.catch({}).parse(data);
  },
});

const totals = z.object({ totalUpdatedCells: count, responses: loose(z.array(updated)) });

export const batchUpdateValues: NamedTool = writeTool({
  name: "batch_update_values",
  description: "Overwrite the cells of several ranges in one write. It changes no formatting.",
  operations: [UPDATE_RANGES],
  input: z.object({
    spreadsheetId,
    data: z
      .array(z.object({ range, values }))
      .min(1)
      .max(MAX_RANGES)
      .describe("The limits on values hold for all together. The bounds are ours."),
    valueInputOption,
  }),
  output: totals,
  async run({ spreadsheetId, data, valueInputOption }, context) {
    const body = {
      valueInputOption,
      data: data.map(({ range, values }) => ({ range: quoteRange(range), values })),
    };
    const reply = await context.request({ operation: UPDATE_RANGES, params: { spreadsheetId }, body });
    return totals.catch({}).parse(reply.data);
  },
});

const cleared = z.object({ clearedRanges: loose(z.array(z.string())) });

export const clearValues: NamedTool = writeTool({
  name: "clear_values",
  description: "Empty the cells of some ranges. It keeps their formatting, and deletes no row.",
  operations: [CLEAR_RANGES],
  input: z.object({ spreadsheetId, ranges }),
  output: cleared,
  async run({ spreadsheetId, ranges }, context) {
    const body = { ranges: ranges.map(quoteRange) };
    const { data } = await context.request({ operation: CLEAR_RANGES, params: { spreadsheetId }, body });
    return cleared.catch({}).parse(data);
  },
});

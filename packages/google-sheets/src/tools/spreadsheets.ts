import { batchRequests, sendBatch } from "@connecta/google-auth/tools";
import {
  isObject,
  jsonBytes,
  loose,
  type NamedTool,
  readTool,
  type ToolContext,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import { BATCH, CREATE, GET } from "../operations.ts";
import { quoteSheet } from "../ranges.ts";
import { count, spreadsheetId, text } from "./shapes.ts";

const MASK =
  "spreadsheetId,spreadsheetUrl,properties(title,locale,timeZone),sheets(properties(sheetId,title,hidden,gridProperties(rowCount,columnCount,frozenRowCount))),namedRanges";
const MAX_NAMED_RANGES = 200;
const MAX_REPLY_BYTES = 24_000;

const size = z.object({ rowCount: count, columnCount: count, frozenRowCount: count });
const tab = z.object({ sheetId: count, title: text, hidden: loose(z.boolean()) });
const sheet = tab.extend({ range: text, ...size.shape });
const settings = z.object({ title: text, locale: text, timeZone: text });
const namedRanges = loose(
  z.array(z.object({ namedRangeId: text, name: text, range: loose(z.record(z.string(), z.number())) })),
);

const workbook = z.object({
  spreadsheetId: text,
  url: text,
  ...settings.shape,
  sheets: z.array(sheet),
  namedRanges,
});
const workbookReply = z
  .object({
    spreadsheetId: text,
    spreadsheetUrl: text,
    properties: loose(settings),
    sheets: loose(z.array(z.unknown())),
    namedRanges,
  })
  .catch({});

function sheetOf(holder: unknown): z.input<typeof sheet> {
  const own = tab.catch({}).parse(valueAt(holder, "properties"));
  const grid = size.catch({}).parse(valueAt(holder, "properties.gridProperties"));
  return { ...own, range: own.title && quoteSheet(own.title), ...grid };
}

function workbookOf(data: unknown, context: ToolContext): z.input<typeof workbook> {
  const { properties, sheets = [], namedRanges, spreadsheetId, spreadsheetUrl } = workbookReply.parse(data);
  if (namedRanges && namedRanges.length > MAX_NAMED_RANGES) context.cut("namedRanges[]");
  return {
    spreadsheetId,
    url: spreadsheetUrl,
    ...properties,
    sheets: sheets.map(sheetOf),
    namedRanges: namedRanges?.slice(0, MAX_NAMED_RANGES),
  };
}

export const getSpreadsheet: NamedTool = readTool({
  name: "get_spreadsheet",
  description:
    "Get a spreadsheet's title, sheets and named ranges. It returns no cells: pass a sheet's range to get_values.",
  operations: [GET],
  input: z.object({ spreadsheetId }),
  output: workbook,
  async run(params, context) {
    const { data } = await context.request({ operation: GET, params, query: { fields: MASK } });
    return workbookOf(data, context);
  },
});

const sheetTitle = z.string().min(1).max(100);

export const createSpreadsheet: NamedTool = writeTool({
  name: "create_spreadsheet",
  description: "Create an empty spreadsheet in the user's My Drive. It shares it with nobody.",
  operations: [CREATE],
  additive: true,
  input: z.object({
    title: z.string().min(1).describe("The file's name."),
    sheetTitles: z
      .array(sheetTitle)
      .min(1)
      .max(50)
      .refine(
        (titles) => new Set(titles.map((title) => title.toLowerCase())).size === titles.length,
        "must all differ, by more than case",
      )
      .optional()
      .describe("Its tabs, in order. The bound is ours."),
  }),
  output: workbook,
  async run({ title, sheetTitles }, context) {
    const body = { properties: { title }, sheets: sheetTitles?.map((title) => ({ properties: { title } })) };
    const { data } = await context.request({ operation: CREATE, query: { fields: MASK }, body });
    return workbookOf(data, context);
  },
});

export const addSheet: NamedTool = writeTool({
  name: "add_sheet",
  description: "Add an empty tab to a spreadsheet. It fails if one has that title.",
  operations: [BATCH],
  additive: true,
  input: z.object({
    spreadsheetId,
    title: sheetTitle.describe("The tab's name. The bound is Google's."),
    index: z.int().min(0).optional().describe("Its place, from 0. Default: last."),
    rowCount: z.int().min(1).optional().describe("How many rows it has."),
    columnCount: z.int().min(1).optional().describe("How many columns it has."),
  }),
  output: sheet,
  async run({ spreadsheetId, title, index, ...grid }, context) {
    const properties = { title, index, gridProperties: (grid.rowCount ?? grid.columnCount) && grid };
    const { replies } = await sendBatch(context, { operation: BATCH, params: { spreadsheetId } }, [
      { addSheet: { properties } },
    ]);
    return sheetOf(valueAt(replies[0], "addSheet"));
  },
});

/** A reply reduced to its ids and counts, which are what a later request needs. */
function summaryOf(value: unknown, depth = 0): Record<string, unknown> {
  const kept = Object.entries(isObject(value) ? value : {}).flatMap(([key, inner]) => {
    if (isObject(inner)) return depth < 3 ? [[key, summaryOf(inner, depth + 1)]] : [];
    return typeof inner === "number" || key.endsWith("Id") ? [[key, inner]] : [];
  });
  return Object.fromEntries(kept);
}

export const batchUpdateSpreadsheet: NamedTool = writeTool({
  name: "batch_update_spreadsheet",
  description:
    "Apply Google's own requests, all or none: format, sort, chart, or delete rows and tabs. It refuses comments and external data sources.",
  operations: [BATCH],
  input: z.object({ spreadsheetId, requests: batchRequests }),
  output: z.object({ replies: z.array(z.unknown()), note: text }),
  async run({ spreadsheetId, requests }, context) {
    const { replies } = await sendBatch(context, { operation: BATCH, params: { spreadsheetId } }, requests);
    if (jsonBytes(replies) <= MAX_REPLY_BYTES) return { replies };
    context.cut("replies[]");
    const summaries = replies.map((reply) => summaryOf(reply));
    return {
      replies: takeWithin(summaries, 0, { maxBytes: MAX_REPLY_BYTES }).items,
      note: "Every edit was saved, so do not repeat them. The replies were cut to ids and counts; read the spreadsheet for the rest.",
    };
  },
});

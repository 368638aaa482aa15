import * as z from "zod";
import { ok } from "../../reply.ts";
import { type GoogleCall, Refusal, type Routes } from "../route.ts";
import { areaOf, clear, GRID, nameOf, read, write } from "./cells.ts";
import { type DriveFile, type Files, SPREADSHEET, type Tab } from "./files.ts";

const BOOK = "/v4/spreadsheets/{id}";
const block = z.object({
  values: z.array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]))),
});
const blocks = z.object({ data: z.array(block.extend({ range: z.string() })) });
const titled = z.object({ properties: z.object({ title: z.string() }) });
const newBook = titled.extend({ sheets: z.array(titled).min(1).optional() });
const batch = z.object({
  requests: z.array(
    z.object({ addSheet: z.object(titled.shape, { error: "Only addSheet is implemented" }) }),
  ),
});

const sheetOf = ({ sheetId, title }: Tab): object => ({
  properties: { sheetId, title, gridProperties: GRID },
});
const bookOf = ({ id, name, tabs }: DriveFile): object => ({
  spreadsheetId: id,
  properties: { title: name },
  sheets: tabs.map(sheetOf),
});

/** The route table matches whole segments, so an action arrives at the end of a value. */
function before(action: string, value = ""): string {
  if (value.endsWith(action)) return value.slice(0, -action.length);
  throw new Refusal(400, "badRequest", `The demo's stand-in implements only ${action} here.`);
}

function addTabs(tabs: Tab[], titles: string[]): Tab[] {
  if (new Set([...tabs.map(({ title }) => title), ...titles]).size < tabs.length + titles.length)
    throw new Refusal(400, "badRequest", "A sheet with that title exists.");
  const added = titles.map((title, index) => ({ sheetId: tabs.length + index, title, rows: [] }));
  tabs.push(...added);
  return added;
}

/** It stores what it is given, and works out no formula. */
export function sheetsRoutes(files: Files): Routes {
  const areaIn = ({ params }: GoogleCall, range = params.range ?? "") =>
    areaOf(files.get(params.id, SPREADSHEET).tabs, range);
  function valuesIn(call: GoogleCall, range?: string): object {
    const area = areaIn(call, range);
    const formatted = (call.query.valueRenderOption ?? "FORMATTED_VALUE") === "FORMATTED_VALUE";
    return { range: nameOf(area), values: read(area).map((row) => (formatted ? row.map(String) : row)) };
  }

  return {
    [`GET ${BOOK}`]: ({ params }) => ok(bookOf(files.get(params.id, SPREADSHEET))),
    "POST /v4/spreadsheets": ({ body }) => {
      const { properties, sheets } = newBook.parse(body);
      const tabs = addTabs([], sheets?.map((sheet) => sheet.properties.title) ?? ["Sheet1"]);
      return ok(bookOf(files.add({ name: properties.title, mimeType: SPREADSHEET, tabs })));
    },
    [`POST ${BOOK}`]: ({ params, body }) => {
      const { tabs } = files.get(before(":batchUpdate", params.id), SPREADSHEET);
      const titles = batch.parse(body).requests.map(({ addSheet }) => addSheet.properties.title);
      return ok({ replies: addTabs(tabs, titles).map((tab) => ({ addSheet: sheetOf(tab) })) });
    },
    [`GET ${BOOK}/values:batchGet`]: (call) => {
      const { ranges = [] } = call.query;
      const all = typeof ranges === "string" ? [ranges] : Object.values(ranges as object);
      return ok({ valueRanges: all.map((range) => valuesIn(call, range)) });
    },
    [`GET ${BOOK}/values/{range}`]: (call) => ok(valuesIn(call)),
    [`PUT ${BOOK}/values/{range}`]: (call) => ok(write(areaIn(call), block.parse(call.body).values)),
    [`POST ${BOOK}/values/{range}`]: (call) => {
      const area = areaIn(call, before(":append", call.params.range));
      const top = read({ ...area, top: 0, left: 0, bottom: GRID.rowCount, right: GRID.columnCount }).length;
      return ok({ updates: write({ ...area, top }, block.parse(call.body).values) });
    },
    [`POST ${BOOK}/values:batchUpdate`]: (call) => {
      const planned = blocks
        .parse(call.body)
        .data.map(({ range, values }) => ({ area: areaIn(call, range), values }));
      const responses = planned.map(({ area, values }) => write(area, values));
      return ok({
        totalUpdatedCells: responses.reduce((sum, { updatedCells }) => sum + updatedCells, 0),
        responses,
      });
    },
    [`POST ${BOOK}/values:batchClear`]: (call) => {
      const { ranges } = z.object({ ranges: z.array(z.string()) }).parse(call.body);
      return ok({ clearedRanges: ranges.map((range) => areaIn(call, range)).map(clear) });
    },
  };
}

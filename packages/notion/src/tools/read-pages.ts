import { listTool, type NamedTool, readTool, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { GET_PAGE, GET_PROPERTY, SEARCH } from "../operations.ts";
import { stoppedEarly } from "../paging.ts";
import { decodePropertyId, pageId } from "../values/ids.ts";
import { plainValue } from "../values/read-property.ts";
import { LIMIT, pageOf, pageRecord, recordOf, resultsOf, summary, summaryOf, text } from "./shapes.ts";

export const search: NamedTool = listTool({
  name: "search",
  description:
    "Search the titles of the Notion pages and data sources that are shared with the connection. It never searches page content or property values.",
  operations: [SEARCH],
  input: z.object({
    query: z.string().optional().describe("Words in the title. Default: everything."),
    type: z
      .enum(["page", "data_source"])
      .optional()
      .describe("Only this kind. A database is found by its data sources."),
    sort: z.enum(["newest", "oldest"]).optional().describe("By last edit."),
  }),
  item: summary.extend({ type: text }),
  limit: LIMIT,
  async run({ query, type, sort, limit }, context) {
    const body = {
      query,
      filter: type && { property: "object", value: type },
      sort: sort && {
        timestamp: "last_edited_time",
        direction: sort === "newest" ? "descending" : "ascending",
      },
      page_size: limit,
    };
    const { data, page } = await context.requestPage({ operation: SEARCH, body });
    if (stoppedEarly(data)) context.cut("items[]");
    return {
      items: resultsOf(data).map((found) => ({ type: textAt(found, "object"), ...summaryOf(found) })),
      page,
    };
  },
});

export const getPage: NamedTool = readTool({
  name: "get_page",
  description:
    "Get a Notion page or database row: its title, parent and property values. It leaves out the page's content, which get_page_content reads.",
  operations: [GET_PAGE],
  input: z.object({ pageId }),
  output: pageRecord,
  keep: ["truncatedProperties"],
  async run({ pageId }, context) {
    const { data } = await context.request({ operation: GET_PAGE, params: { page_id: pageId } });
    return pageOf(recordOf(data), context);
  },
});

export const getPageProperty: NamedTool = listTool({
  name: "get_page_property",
  description:
    "Read one property of a Notion page in full, past the 25 people or related pages at which a page cuts it. A rollup's result comes only with the last page.",
  operations: [GET_PROPERTY],
  input: z.object({
    pageId,
    propertyId: z.string().min(1).describe("The property's id, from truncatedProperties or the schema."),
  }),
  item: z.object({ value: z.unknown() }),
  beside: { type: text, rollup: z.unknown().optional() },
  limit: LIMIT,
  async run({ pageId, propertyId, limit }, context) {
    const { data, page } = await context.requestPage({
      operation: GET_PROPERTY,
      params: { page_id: pageId, property_id: decodePropertyId(propertyId) },
      query: { page_size: limit },
    });
    if (textAt(data, "object") !== "list")
      return { type: textAt(data, "type"), items: [{ value: plainValue(recordOf(data)) }], page };
    const about = valueAt(data, "property_item");
    // Until the last page, Notion's figure covers only the pages so far. A rollup that lists has no figure.
    const final = !page.hasMore && ["number", "date"].includes(textAt(about, "rollup.type") ?? "");
    return {
      type: textAt(about, "type"),
      items: resultsOf(data).map((item) => ({ value: plainValue(item) })),
      rollup: final ? plainValue(about) : undefined,
      page,
    };
  },
});

import { invalidArgs, listTool, type NamedTool, readTool, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { GET_DATABASE, GET_SOURCE, QUERY } from "../operations.ts";
import { stoppedEarly } from "../paging.ts";
import { bareId, idOrLink } from "../values/ids.ts";
import { listOf, plainText } from "../values/rich-text.ts";
import {
  LIMIT,
  pageOf,
  pageRecord,
  propertiesIn,
  recordOf,
  resultsOf,
  summary,
  summaryOf,
  text,
} from "./shapes.ts";

const dataSourceId = bareId.describe("From get_database or search. Not a database's id.");

export const getDatabase: NamedTool = readTool({
  name: "get_database",
  description:
    "Get a Notion database with the ids of its data sources. It has no columns or rows: those belong to a data source.",
  operations: [GET_DATABASE],
  input: z.object({ databaseId: idOrLink.describe("The database's id or link.") }),
  output: summary.extend({ description: text, dataSources: z.array(z.object({ id: text, name: text })) }),
  async run({ databaseId }, { request }) {
    const { data } = await request({ operation: GET_DATABASE, params: { database_id: databaseId } });
    const database = recordOf(data);
    return {
      ...summaryOf(database),
      description: plainText(database.description) || undefined,
      dataSources: listOf(database.data_sources).map((source) => ({
        id: textAt(source, "id"),
        name: textAt(source, "name"),
      })),
    };
  },
});

const column = z.object({
  name: z.string(),
  id: text,
  type: text,
  description: text,
  options: z.array(z.string()).optional(),
  format: text,
  expression: text,
  dataSourceId: text,
  rollup: z.object({ relation: text, property: text, function: text }).optional(),
});

function columnOf([name, property]: [string, unknown]): z.input<typeof column> {
  const type = textAt(property, "type");
  const at = (key: string): string | undefined => textAt(property, `${type}.${key}`);
  const options = valueAt(property, `${type}.options`);
  return {
    name,
    id: textAt(property, "id"),
    type,
    description: textAt(property, "description"),
    options: Array.isArray(options) ? options.flatMap((option) => textAt(option, "name") ?? []) : undefined,
    format: at("format"),
    expression: at("expression"),
    dataSourceId: at("data_source_id"),
    rollup:
      type === "rollup"
        ? {
            relation: at("relation_property_name"),
            property: at("rollup_property_name"),
            function: at("function"),
          }
        : undefined,
  };
}

export const getDataSourceSchema: NamedTool = readTool({
  name: "get_data_source_schema",
  description:
    "Get the columns of a Notion data source: each property's name, id, type and options, as filters and writes need them. It returns no rows.",
  operations: [GET_SOURCE],
  input: z.object({ dataSourceId }),
  output: summary.extend({ properties: z.array(column) }),
  async run({ dataSourceId }, { request }) {
    const { data } = await request({ operation: GET_SOURCE, params: { data_source_id: dataSourceId } });
    const source = recordOf(data);
    return { ...summaryOf(source), properties: Object.entries(propertiesIn(source)).map(columnOf) };
  },
});

const sort = z.object({
  property: z.string().optional().describe("A property's name. Or give timestamp."),
  timestamp: z.enum(["created_time", "last_edited_time"]).optional().describe("In place of property."),
  direction: z.enum(["ascending", "descending"]).default("ascending").describe("Default ascending."),
});

const STOPPED =
  "Notion stopped this query at its limit, 10,000 rows by default, and more rows match. Sort by created_time, and query again with a filter from the last row's createdTime on.";

export const queryDataSource: NamedTool = listTool({
  name: "query_data_source",
  description:
    "List the rows of a Notion database's data source, filtered and sorted, with their property values. It leaves out each row's content, and Notion stops at 10,000 rows.",
  operations: [QUERY],
  input: z.object({
    dataSourceId,
    filter: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Notion\'s filter: {"property":"Status","status":{"equals":"Done"}}, or {"and":[…]}.'),
    sorts: z.array(sort).optional().describe("The first decides most."),
  }),
  item: pageRecord.omit({ parent: true }).extend({ type: text }),
  keep: ["truncatedProperties"],
  beside: { incomplete: text },
  limit: LIMIT,
  async run({ dataSourceId, filter, sorts, limit }, context) {
    if (sorts?.some(({ property, timestamp }) => (property === undefined) === (timestamp === undefined)))
      throw invalidArgs("Each of sorts needs exactly one of property and timestamp.");
    const { data, page } = await context.requestPage({
      operation: QUERY,
      params: { data_source_id: dataSourceId },
      body: { filter, sorts, page_size: limit },
    });
    const items = resultsOf(data).map((row, index) => ({
      // A wiki's rows can be data sources, whose properties are columns and not values.
      ...(row.object === "data_source"
        ? { type: row.object, ...summaryOf(row) }
        : pageOf(row, context, `items[${index}].`)),
      parent: undefined,
    }));
    if (!stoppedEarly(data)) return { items, page };
    context.cut("items[]");
    return { items, page, incomplete: STOPPED };
  },
});

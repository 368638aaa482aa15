import {
  type Call,
  invalidArgs,
  type JsonObject,
  type NamedTool,
  requireOne,
  type ToolContext,
  textAt,
  writeTool,
} from "@connecta/kit";
import * as z from "zod";
import { CREATE_PAGE, GET_PAGE, GET_SOURCE, UPDATE_PAGE } from "../operations.ts";
import { bareId, idOrLink, pageId } from "../values/ids.ts";
import { wrapProperties } from "../values/write-properties.ts";
import { propertiesIn, recordOf, text } from "./shapes.ts";

const title = z.string().optional().describe("The title, as plain text.");
const properties = z
  .record(z.string(), z.unknown())
  .optional()
  .describe(
    'Values by name, as they are read: {"Status":"Done","Tags":["a"],"Due":"2027-03-01"}. null clears.',
  );

const written = z.object({ id: text, url: text });
const writtenOf = (data: unknown): z.input<typeof written> => ({
  id: textAt(data, "id"),
  url: textAt(data, "url"),
});

const typesFrom =
  (call: Call, { request }: ToolContext) =>
  async (): Promise<JsonObject> =>
    propertiesIn(recordOf((await request(call)).data));

export const createPage: NamedTool = writeTool({
  name: "create_page",
  description:
    "Create a Notion page under another page, or a row in a database's data source, with Markdown content. It does not create a database.",
  operations: [CREATE_PAGE, GET_SOURCE],
  additive: true,
  input: z.object({
    parentPageId: idOrLink.optional().describe("For a subpage. Give exactly one of this and dataSourceId."),
    dataSourceId: bareId
      .optional()
      .describe("For a row; from get_database. Give exactly one of this and parentPageId."),
    title,
    properties,
    markdown: z.string().optional().describe("The page's content."),
  }),
  output: written,
  async run(args, context) {
    const { parentPageId, dataSourceId, markdown } = args;
    requireOne({ parentPageId, dataSourceId });
    if (dataSourceId === undefined && Object.keys(args.properties ?? {}).length > 0)
      throw invalidArgs("A subpage has only a title. Leave properties out, or give dataSourceId for a row.");
    const parent = dataSourceId === undefined ? { page_id: parentPageId } : { data_source_id: dataSourceId };
    const schema = { operation: GET_SOURCE, params: { data_source_id: dataSourceId ?? "" } };
    const body = { parent, properties: await wrapProperties(args, typesFrom(schema, context)), markdown };
    return writtenOf((await context.request({ operation: CREATE_PAGE, body })).data);
  },
});

export const updatePageProperties: NamedTool = writeTool({
  name: "update_page_properties",
  description:
    "Set the title or property values of a Notion page or database row. A list replaces the whole list. Other properties and the page's content stay as they are.",
  operations: [UPDATE_PAGE, GET_PAGE],
  input: z.object({
    pageId,
    title,
    properties,
    emoji: z.string().optional().describe("An emoji for the page's icon."),
    locked: z.boolean().optional().describe("Lock or unlock editing in Notion's app."),
  }),
  output: written,
  async run(args, context) {
    const params = { page_id: args.pageId };
    const properties = await wrapProperties(args, typesFrom({ operation: GET_PAGE, params }, context));
    const body = {
      properties: Object.keys(properties).length > 0 ? properties : undefined,
      icon: args.emoji === undefined ? undefined : { emoji: args.emoji },
      is_locked: args.locked,
    };
    if (Object.values(body).every((value) => value === undefined))
      throw invalidArgs("Give title, emoji, locked or at least one of properties.");
    return writtenOf((await context.request({ operation: UPDATE_PAGE, params, body })).data);
  },
});

export const trashPage: NamedTool = writeTool({
  name: "trash_page",
  description:
    "Move a Notion page or database row to the trash with its subpages, or restore it. It never deletes for good: Notion's API cannot.",
  operations: [UPDATE_PAGE],
  input: z.object({ pageId, restore: z.boolean().default(false).describe("Take it out of the trash.") }),
  output: written.extend({ inTrash: z.boolean() }),
  async run({ pageId, restore }, { request }) {
    const body = { in_trash: !restore };
    const { data } = await request({ operation: UPDATE_PAGE, params: { page_id: pageId }, body });
    return { ...writtenOf(data), inTrash: !restore };
  },
});

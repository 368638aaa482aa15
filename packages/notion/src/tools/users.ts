import { type JsonObject, listTool, type NamedTool, readTool, textAt } from "@connecta/kit";
import * as z from "zod";
import { GET_SELF, LIST_USERS } from "../operations.ts";
import { LIMIT, recordOf, resultsOf, text } from "./shapes.ts";

const user = z.object({ id: text, name: text, type: text, email: text });

const userOf = (record: JsonObject): z.input<typeof user> => ({
  id: textAt(record, "id"),
  name: textAt(record, "name"),
  type: textAt(record, "type"),
  email: textAt(record, "person.email"),
});

export const listUsers: NamedTool = listTool({
  name: "list_users",
  description:
    "List the members and bots of the Notion workspace, with their ids. It leaves out guests, and cannot filter by name or email.",
  operations: [LIST_USERS],
  input: z.object({}),
  item: user,
  limit: LIMIT,
  async run({ limit }, { requestPage }) {
    const { data, page } = await requestPage({ operation: LIST_USERS, query: { page_size: limit } });
    return { items: resultsOf(data).map(userOf), page };
  },
});

export const getSelf: NamedTool = readTool({
  name: "get_self",
  description:
    "Get the bot user that this Notion connection acts as, and its workspace. It is not the person who is asking.",
  operations: [GET_SELF],
  input: z.object({}),
  output: user.extend({ workspaceName: text, workspaceId: text, ownerId: text }),
  async run(_args, { request }) {
    const { data } = await request({ operation: GET_SELF });
    return {
      ...userOf(recordOf(data)),
      workspaceName: textAt(data, "bot.workspace_name"),
      workspaceId: textAt(data, "bot.workspace_id"),
      ownerId: textAt(data, "bot.owner.user.id"),
    };
  },
});

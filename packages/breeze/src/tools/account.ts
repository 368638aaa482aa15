import { listTool, loose, type NamedTool, readTool, recordsAt, recordsOf } from "@connecta/kit";
import * as z from "zod";
import { id, LOCAL_LIMIT, pick, stringAt, text } from "./shapes.ts";

export const getAccountSummary: NamedTool = readTool({
  name: "get_account_summary",
  description: "Get the church's name, time zone and currency. It holds no counts of people or giving.",
  operations: ["GET /account/summary"],
  input: z.object({}),
  output: z.object({ id: text, name: text, subdomain: text, timezone: text, country: text, currency: text }),
  async run(_args, context) {
    const { data } = await context.request({ operation: "GET /account/summary" });
    return pick(data, {
      id: "id",
      name: "name",
      subdomain: "subdomain",
      timezone: "details.timezone",
      country: "details.country.name",
      currency: "details.country.currency",
    });
  },
});

export const listProfileFields: NamedTool = listTool({
  name: "list_profile_fields",
  description:
    "List the church's profile fields with their options, for the ids that people's filters, details and values use. It returns nobody's answers.",
  operations: ["GET /profile"],
  input: z.object({}),
  item: z.object({
    fieldId: text,
    name: text,
    type: text,
    section: text,
    options: loose(z.array(z.object({ optionId: text, name: text }))),
  }),
  limit: LOCAL_LIMIT,
  async run({ limit }, context) {
    const { data } = await context.request({ operation: "GET /profile" });
    const fields = recordsOf(data, "Breeze").flatMap((section) =>
      recordsAt(section, "fields").map((field) => {
        const options = recordsAt(field, "options").map((row) =>
          pick(row, { optionId: "option_id", name: "name" }),
        );
        return {
          ...pick(field, { fieldId: "field_id", name: "name", type: "field_type" }),
          section: stringAt(section, "name"),
          options: options.length > 0 ? options : undefined,
        };
      }),
    );
    return context.localPage(fields, limit);
  },
});

export const listTags: NamedTool = listTool({
  name: "list_tags",
  description: "List the tags that group people. It does not say who has them.",
  operations: ["GET /tags/list_tags"],
  input: z.object({ folderId: id("Only the tags in this folder.").optional() }),
  item: z.object({ id: text, name: text, folderId: text }),
  limit: LOCAL_LIMIT,
  async run({ folderId, limit }, context) {
    const { data } = await context.request({
      operation: "GET /tags/list_tags",
      query: { folder_id: folderId },
    });
    const tags = recordsOf(data, "Breeze").map((row) =>
      pick(row, { id: "id", name: "name", folderId: "folder_id" }),
    );
    return context.localPage(tags, limit);
  },
});

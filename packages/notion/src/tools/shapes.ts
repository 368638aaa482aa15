import {
  ConnectaError,
  isObject,
  type JsonObject,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";
import { cutProperties, plainValue } from "../values/read-property.ts";
import { plainText } from "../values/rich-text.ts";

export const text = z.string().optional();

export const LIMIT = { default: 25, max: 100, whose: "vendor" } as const;

export const resultsOf = (data: unknown): JsonObject[] => recordsOf(valueAt(data, "results"), "Notion");

/** A read's record. Anything else fails, so that it is never taken for an empty one. */
export function recordOf(data: unknown): JsonObject {
  if (isObject(data) && typeof data.id === "string") return data;
  throw new ConnectaError("connector_call_failed", "Notion's reply is not the object that was expected.");
}

export const propertiesIn = ({ properties }: JsonObject): JsonObject =>
  isObject(properties) ? properties : {};

/** What pages, databases and data sources all have. */
export const summary = z.object({
  id: text,
  title: text,
  url: text,
  parent: z.object({ type: text, id: text }).optional(),
  lastEditedTime: text,
  inTrash: z.boolean().optional(),
});

const titleEntry = (record: JsonObject): [string, unknown] | undefined =>
  Object.entries(propertiesIn(record)).find(([, property]) => textAt(property, "type") === "title");

export function summaryOf(record: JsonObject): z.input<typeof summary> {
  const runs = record.title ?? valueAt(titleEntry(record)?.[1], "title");
  const type = textAt(record, "parent.type");
  return {
    id: textAt(record, "id"),
    title: runs === undefined ? undefined : plainText(runs),
    url: textAt(record, "url"),
    parent: type ? { type: type.replace(/_id$/, ""), id: textAt(record, `parent.${type}`) } : undefined,
    lastEditedTime: textAt(record, "last_edited_time"),
    inTrash: record.in_trash === true || undefined,
  };
}

export const pageRecord = summary.extend({
  createdTime: text,
  properties: z.record(z.string(), z.unknown()).optional(),
  truncatedProperties: z.record(z.string(), z.string()).optional(),
});

/** `at` is where the page is in the result, for reporting cuts. */
export function pageOf(page: JsonObject, { cut }: ToolContext, at = ""): z.input<typeof pageRecord> {
  const all = propertiesIn(page);
  const titleName = titleEntry(page)?.[0];
  const values = Object.entries(all)
    .filter(([name]) => name !== titleName)
    .map(([name, property]) => [name, plainValue(property)]);
  const cuts = cutProperties(all).map((name) => [name, textAt(all[name], "id") ?? name]);
  for (const [name] of cuts) cut(name === titleName ? `${at}title` : `${at}properties.${name}`);
  return {
    ...summaryOf(page),
    createdTime: textAt(page, "created_time"),
    properties: values.length > 0 ? Object.fromEntries(values) : undefined,
    truncatedProperties: cuts.length > 0 ? Object.fromEntries(cuts) : undefined,
  };
}

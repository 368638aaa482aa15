import { maxBytes } from "@connecta/google-auth/tools";
import {
  type Call,
  ConnectaError,
  type JsonObject,
  loose,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";

const MAX_NAME_CHARS = 500;
const MAX_DESCRIPTION_CHARS = 4000;

export const GOOGLE_TYPE = "application/vnd.google-apps.";
export const FOLDER = `${GOOGLE_TYPE}folder`;

export const id = z.string().regex(/^[\w-]+$/, "must be the id alone, not a link or a name");
export const fileId = id.describe("The id, from a search or a link.");
export const folderId = id.describe('A folder, a shared drive, or "root" for My Drive.');
export const name = z.string().min(1).describe("The name, with any extension.");
export const parentId = id.optional().describe("The folder or shared drive to put it in. Default: My Drive.");
export const description = z.string().optional().describe("A note that Drive shows with it.");
export const mediaType = z
  .string()
  .regex(/^[\w.+-]+\/[\w.+-]+$/, "must be a media type such as application/pdf");

export const text = loose(z.string());
export const flag = loose(z.boolean());

export const resultBytes = maxBytes("the result");

/** What every list tool has in common. */
export const listing = {
  limit: { default: 25, max: 100, whose: "ours" },
  unbound: ["maxBytes", "fields"],
} as const;

/** A list has not moved while it holds the same ids, whatever has changed in its records. */
export const identify = ({ id }: JsonObject): unknown => id;

export const ROW_MASK =
  "id,name,mimeType,modifiedTime,size,parents,driveId,trashed,shortcutDetails(targetId)";

export const fileRow = z.object({
  id: text,
  name: text,
  mimeType: text,
  modifiedTime: text,
  size: loose(z.number()),
  parentId: text,
  driveId: text,
  shortcutTo: text,
  trashed: flag,
});

export function rowOf(file: unknown, context: ToolContext, at = ""): z.output<typeof fileRow> {
  const size = textAt(file, "size");
  return {
    id: textAt(file, "id"),
    name: context.clip(textAt(file, "name") ?? "", MAX_NAME_CHARS, `${at}name`),
    mimeType: textAt(file, "mimeType"),
    modifiedTime: textAt(file, "modifiedTime"),
    size: size !== undefined && /^\d+$/.test(size) ? Number(size) : undefined,
    parentId: textAt(file, "parents.0"),
    driveId: textAt(file, "driveId"),
    shortcutTo: textAt(file, "shortcutDetails.targetId"),
    trashed: valueAt(file, "trashed") === true || undefined,
  };
}

export const RECORD_MASK = `${ROW_MASK},webViewLink,description`;

export const fileRecord = fileRow.extend({ url: text, description: text });

export function recordOf(file: unknown, context: ToolContext): z.output<typeof fileRecord> {
  const note = textAt(file, "description");
  return {
    ...rowOf(file, context),
    url: textAt(file, "webViewLink"),
    description: note && context.clip(note, MAX_DESCRIPTION_CHARS, "description"),
  };
}

/** Makes a request that answers with a file, and returns the file's record. */
export async function requestFile(context: ToolContext, call: Call): Promise<z.output<typeof fileRecord>> {
  const { data } = await context.request({ ...call, query: { ...call.query, fields: RECORD_MASK } });
  return recordOf(data, context);
}

/** A value of Google's that decides the next request. One that was withheld or altered must not. */
export function decisive<Value>(schema: z.ZodType<Value>, file: unknown, path: string): Value {
  const parsed = schema.safeParse(valueAt(file, path));
  if (parsed.success) return parsed.data;
  throw new ConnectaError(
    "connector_call_failed",
    `The file's ${path} is missing or was withheld, so nothing more was sent. Open the file in Google Drive.`,
  );
}

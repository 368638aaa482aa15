import {
  canonicalJson,
  FileValue,
  fromBase64,
  invalidArgs,
  type JsonObject,
  type NamedTool,
  REDACTED,
  requireOne,
  toBytes,
  writeTool,
} from "@connecta/kit";
import { digestOf } from "@connecta/kit/content";
import * as z from "zod";
import { CREATE, REPLACE, UPLOAD } from "../operations.ts";
import {
  description,
  fileId,
  fileRecord,
  GOOGLE_TYPE,
  mediaType,
  name,
  parentId,
  requestFile,
} from "./shapes.ts";

const MAX_UPLOAD_BYTES = 1024 * 1024;

const contentType = mediaType.refine(
  (type) => !type.startsWith(GOOGLE_TYPE),
  "must be the type of the content that you send, such as text/csv. create_file's convertTo makes a Google type of it",
);
const contents = {
  content: z.string().optional().describe("The content as text. At most 1 MiB; the bound is ours."),
  contentBase64: z.string().optional().describe("Or the content's bytes, with the same bound."),
};

function bytesOf({
  content,
  contentBase64,
}: {
  content?: string;
  contentBase64?: string;
}): Uint8Array<ArrayBuffer> {
  requireOne({ content, contentBase64 });
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = content === undefined ? fromBase64(contentBase64 ?? "") : toBytes(content);
  } catch {
    throw invalidArgs("contentBase64 is not base64. Pass plain text as content.");
  }
  if (bytes.length <= MAX_UPLOAD_BYTES) return bytes;
  throw invalidArgs(
    `The content is ${bytes.length} bytes, and the limit is ${MAX_UPLOAD_BYTES}. Upload it in Google Drive.`,
  );
}

/** Kit cannot see a withheld value once it is inside an upload's bytes. */
function refuseWithheld(args: JsonObject): void {
  const [key] = Object.entries(args).find(([, value]) => value === REDACTED) ?? [];
  if (key !== undefined)
    throw invalidArgs(`${key} is ${REDACTED}, which stands for a withheld value. Send the real one.`);
}

/** The boundary is the content's digest: no content can hold it, and a retry is the same bytes, so it is known for a twin. */
async function multipartOf(
  metadata: JsonObject,
  type: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<FileValue> {
  const json = canonicalJson(metadata);
  const boundary = await digestOf(json + (await digestOf(bytes)));
  const opening = `--${boundary}\r\ncontent-type: application/json\r\n\r\n${json}\r\n--${boundary}\r\ncontent-type: ${type}\r\n\r\n`;
  const body = await new Blob([opening, bytes, `\r\n--${boundary}--`]).arrayBuffer();
  return new FileValue(new Uint8Array(body), undefined, `multipart/related; boundary=${boundary}`);
}

export const createFile: NamedTool = writeTool({
  name: "create_file",
  description:
    "Upload a new file, or import content as a Google Doc, Sheet or Slides deck. It replaces no file of the same name. Whoever can open the folder can open it.",
  operations: [UPLOAD, CREATE],
  input: z.object({
    name,
    parentId,
    ...contents,
    mimeType: contentType
      .optional()
      .describe("The content's type. Default for text: text/plain, or text/csv for a spreadsheet."),
    convertTo: z
      .enum(["document", "spreadsheet", "presentation"])
      .optional()
      .describe("The Google type to make, empty if there is no content."),
    description,
  }),
  output: fileRecord,
  async run(args, context) {
    refuseWithheld(args);
    const { name, parentId, description, convertTo, content, contentBase64 } = args;
    const textType = convertTo === "spreadsheet" ? "text/csv" : "text/plain";
    const type = args.mimeType ?? (content === undefined ? "application/octet-stream" : textType);
    const metadata = {
      name,
      description,
      parents: parentId && [parentId],
      mimeType: convertTo ? GOOGLE_TYPE + convertTo : type,
    };
    if (convertTo && (content ?? contentBase64) === undefined)
      return requestFile(context, { operation: CREATE, body: metadata });
    const bytes = bytesOf(args);
    const body = await multipartOf(metadata, type, bytes);
    const readableBody = { ...metadata, content: new FileValue(bytes, undefined, type) };
    return requestFile(context, {
      operation: UPLOAD,
      query: { uploadType: "multipart" },
      body,
      readableBody,
    });
  },
});

export const updateFileContent: NamedTool = writeTool({
  name: "update_file_content",
  description:
    "Replace all of a file's content, keeping its id and sharing. It merges nothing: a Google Doc or Sheet loses what it held.",
  operations: [REPLACE],
  input: z.object({ fileId, mimeType: contentType.describe("The new content's type."), ...contents }),
  output: fileRecord,
  run({ fileId, mimeType, ...given }, context) {
    refuseWithheld(given);
    const body = new FileValue(bytesOf(given), undefined, mimeType);
    return requestFile(context, {
      operation: REPLACE,
      params: { fileId },
      query: { uploadType: "media" },
      body,
    });
  },
});

import {
  countAt,
  invalidArgs,
  type JsonObject,
  listTool,
  type NamedTool,
  readTool,
  requireOne,
  textAt,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { isTextType } from "@connecta/kit/content";
import * as z from "zod";
import { download, fileContent, inPages } from "./content.ts";
import { count, etag, etagOf, flag, idOf, ifMatch, limit, pageOf, text } from "./shapes.ts";

const ITEM = "/me/drive/items/{driveItem-id}";
const GET = `GET ${ITEM}`;
const CHILDREN = `${GET}/children`;
const SEARCH = "GET /me/drive/root/search(q='{q}')";
export const DOWNLOAD = `${GET}/content`;
const REPLACE = `PUT ${ITEM}/content`;
const UPLOAD = `PUT ${ITEM}:/{filename}:/content`;
const $select = [
  "id",
  "name",
  "size",
  "file",
  "folder",
  "parentReference",
  "lastModifiedDateTime",
  "lastModifiedBy",
  "webUrl",
  "eTag",
];
/** OneDrive knows no media type for much that is text. */
const TEXT_NAME = /\.(?:txt|md|csv|tsv|log|json|ya?ml|toml|ini)$/i;

const fileId = idOf("From search_files or list_folder_items.");
const folderId = z.string().min(1).default("root").describe("The folder. Default: the top of the drive.");

const row = z.object({
  id: text,
  name: text,
  isFolder: flag,
  mimeType: text,
  size: count,
  modifiedTime: text,
  parentId: text,
});
const record = row.extend({ modifiedBy: text, url: text, etag: text });

const rowOf = (data: unknown): z.input<typeof row> => ({
  id: textAt(data, "id"),
  name: textAt(data, "name"),
  isFolder: valueAt(data, "folder") != null || undefined,
  mimeType: textAt(data, "file.mimeType"),
  size: countAt(data, "size"),
  modifiedTime: textAt(data, "lastModifiedDateTime"),
  parentId: textAt(data, "parentReference.id"),
});

const recordOf = (data: unknown): z.input<typeof record> => ({
  ...rowOf(data),
  modifiedBy: textAt(data, "lastModifiedBy.user.displayName"),
  url: textAt(data, "webUrl"),
  etag: etagOf(data),
});

const bytes = {
  content: text.describe("The file as text."),
  contentBase64: text.describe("Or its bytes."),
};

function bodyOf({ content, contentBase64 }: { content?: string; contentBase64?: string }): JsonObject {
  requireOne({ content, contentBase64 });
  return { text: content, base64: contentBase64 };
}

const searchFiles = listTool({
  name: "search_files",
  description:
    "Search the user's OneDrive for files and folders by name and content. It does not search SharePoint or what others have shared.",
  operations: [SEARCH],
  input: z.object({ query: z.string().trim().min(1).describe("Words to look for.") }),
  item: row,
  limit,
  run({ query, limit }, context) {
    // The words travel in the path, where a slash would end them.
    const params = { q: query.replace(/[/\\]/g, " ") };
    return pageOf(context, { operation: SEARCH, params, query: { $select, $top: limit } }, rowOf);
  },
});

const listFolderItems = listTool({
  name: "list_folder_items",
  description: "List the files and folders in a OneDrive folder. It lists one level at a time.",
  operations: [CHILDREN],
  input: z.object({ folderId }),
  item: row,
  limit,
  run: ({ folderId, limit }, context) =>
    pageOf(
      context,
      { operation: CHILDREN, params: { "driveItem-id": folderId }, query: { $select, $top: limit } },
      rowOf,
    ),
});

const getFile = readTool({
  name: "get_file",
  description: "Get a OneDrive file's or folder's size, last change, link and etag. It returns no content.",
  operations: [GET],
  input: z.object({ fileId }),
  output: record,
  async run({ fileId }, context) {
    return recordOf(
      (await context.request({ operation: GET, params: { "driveItem-id": fileId }, query: { $select } }))
        .data,
    );
  },
});

const getFileContent = readTool({
  name: "get_file_content",
  description:
    "Read a OneDrive file: text in pages, and other files of up to 1 MiB as base64. It extracts no text from PDFs or Office files.",
  operations: [GET, DOWNLOAD],
  paged: true,
  input: z.object({ fileId }),
  output: fileContent.extend({ name: text, etag: text }),
  run: ({ fileId }, context) =>
    inPages(context, "content", async () => {
      const params = { "driveItem-id": fileId };
      const { data } = await context.request({ operation: GET, params, query: { $select } });
      const { name, mimeType, size, isFolder, etag } = recordOf(data);
      if (isFolder) throw invalidArgs("A folder has no content to read. Use list_folder_items.");
      const isText = isTextType(mimeType ?? "") || TEXT_NAME.test(name ?? "");
      return {
        name,
        mimeType,
        etag,
        ...(await download(context, { operation: DOWNLOAD, params }, { size, isText })),
      };
    }),
});

const createFile = writeTool({
  name: "create_file",
  description:
    "Upload a new file to OneDrive. It never replaces a file: a name that is taken gives conflict.",
  operations: [UPLOAD],
  additive: true,
  input: z.object({ name: z.string().min(1).describe("With its extension."), parentId: folderId, ...bytes }),
  output: record,
  async run({ name, parentId, ...given }, context) {
    const params = { "driveItem-id": parentId, filename: name };
    const query = { "@microsoft.graph.conflictBehavior": "fail" };
    return recordOf((await context.request({ operation: UPLOAD, params, query, body: bodyOf(given) })).data);
  },
});

const updateFileContent = writeTool({
  name: "update_file_content",
  description: "Replace all of a OneDrive file's content. It does not append or merge.",
  operations: [REPLACE],
  input: z.object({ fileId, ...bytes, etag }),
  output: record,
  async run({ fileId, etag, ...given }, context) {
    const call = {
      operation: REPLACE,
      params: { "driveItem-id": fileId },
      headers: ifMatch(etag),
      body: bodyOf(given),
    };
    return recordOf((await context.request(call)).data);
  },
});

export const fileTools: NamedTool[] = [
  searchFiles,
  listFolderItems,
  getFile,
  getFileContent,
  createFile,
  updateFileContent,
];

import { listPage } from "@connecta/google-auth/tools";
import {
  invalidArgs,
  isObject,
  listTool,
  type NamedTool,
  readTool,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";
import { GET, LIST, LIST_DRIVES } from "../operations.ts";
import { queryOf, type Search } from "./search-query.ts";
import {
  fileId,
  fileRecord,
  fileRow,
  flag,
  folderId,
  id,
  identify,
  listing,
  mediaType,
  RECORD_MASK,
  ROW_MASK,
  recordOf,
  resultBytes,
  rowOf,
  text,
} from "./shapes.ts";

const common = {
  orderBy: z
    .enum(["modifiedTime", "modifiedTime desc", "name", "name desc", "createdTime desc", "folder,name"])
    .optional()
    .describe("The order. Not for a search of content."),
  includeTrashed: z.boolean().optional().describe("Also list what is in the trash."),
  maxBytes: resultBytes,
};
const fileListing = { ...listing, operations: [LIST], item: fileRow, beside: { incompleteSearch: flag } };

async function listFiles(
  args: Search & { corpora?: string; driveId?: string; limit: number; maxBytes: number },
  context: ToolContext,
) {
  const { corpora, driveId, orderBy } = args;
  const query = { q: queryOf(args), corpora, driveId, orderBy, fields: `files(${ROW_MASK})` };
  const { items, page, data } = await listPage(
    context,
    { operation: LIST, query },
    { ...args, key: "files", identify, rowOf: (file) => rowOf(file, context, "items[].") },
  );
  return { items, page, incompleteSearch: valueAt(data, "incompleteSearch") === true || undefined };
}

export const searchFiles: NamedTool = listTool({
  name: "search_files",
  description:
    "Search Drive for files, documents, spreadsheets and folders by name, content or type. It returns no content, and skips the trash unless asked.",
  ...fileListing,
  input: z.object({
    nameContains: z.string().optional().describe("Plain text that starts a word of the name."),
    text: z.string().optional().describe("Plain words to find in names and content."),
    mimeType: mediaType
      .optional()
      .describe("Only this type, such as application/pdf or application/vnd.google-apps.spreadsheet."),
    query: z
      .string()
      .optional()
      .describe("Drive's query language, such as modifiedTime > '2027-01-01' and 'me' in owners."),
    corpora: z
      .enum(["user", "domain", "drive", "allDrives"])
      .optional()
      .describe("Where to look. Default: user, or drive with driveId."),
    driveId: id.optional().describe("One shared drive to search."),
    ...common,
  }),
  run(args, context) {
    const { driveId, corpora = driveId && "drive" } = args;
    if ((corpora === "drive") !== (driveId !== undefined))
      throw invalidArgs(
        'corpora "drive" needs driveId, and no other corpora takes it. list_shared_drives has the ids.',
      );
    return listFiles({ ...args, corpora }, context);
  },
});

export const listFolderItems: NamedTool = listTool({
  name: "list_folder_items",
  description: "List what is directly in a folder or shared drive. It does not look inside subfolders.",
  ...fileListing,
  input: z.object({ folderId, ...common }),
  // The id does not tell whether the folder is in a shared drive.
  run: (args, context) =>
    listFiles({ ...args, corpora: args.folderId === "root" ? undefined : "allDrives" }, context),
});

const drive = z.object({ id: text, name: text, hidden: flag });

export const listSharedDrives: NamedTool = listTool({
  name: "list_shared_drives",
  description: "List the shared drives that the user belongs to. My Drive is not one of them.",
  ...listing,
  operations: [LIST_DRIVES],
  input: z.object({
    query: z.string().optional().describe("Drive's query language, such as name contains 'Sales'."),
    maxBytes: resultBytes,
  }),
  item: drive,
  async run({ query, ...budget }, context) {
    const call = { operation: LIST_DRIVES, query: { q: query, fields: "drives(id,name,hidden)" } };
    const { items, page } = await listPage(context, call, {
      ...budget,
      key: "drives",
      identify,
      rowOf: (row) => drive.parse(row),
    });
    return { items, page };
  },
});

const CAPABILITIES =
  "canEdit,canComment,canShare,canCopy,canDownload,canRename,canTrash,canUntrash,canAddChildren";

export const getFile: NamedTool = readTool({
  name: "get_file",
  description:
    "Get a file's metadata, link and owner, and what the user may do with it. It returns no content.",
  operations: [GET],
  input: z.object({ fileId }),
  output: fileRecord.extend({
    createdTime: text,
    owner: text,
    modifiedBy: text,
    shared: flag,
    capabilities: z.record(z.string(), z.unknown()).optional(),
  }),
  async run(params, context) {
    const fields = `${RECORD_MASK},createdTime,shared,owners(emailAddress),lastModifyingUser(emailAddress),capabilities(${CAPABILITIES})`;
    const { data } = await context.request({ operation: GET, params, query: { fields } });
    const capabilities = valueAt(data, "capabilities");
    return {
      ...recordOf(data, context),
      createdTime: textAt(data, "createdTime"),
      owner: textAt(data, "owners.0.emailAddress"),
      modifiedBy: textAt(data, "lastModifyingUser.emailAddress"),
      shared: flag.parse(valueAt(data, "shared")),
      capabilities: isObject(capabilities) ? capabilities : undefined,
    };
  },
});

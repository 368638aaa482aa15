import { Readable } from "node:stream";
import { googleDrive } from "@connecta/google-drive";
import { drive } from "@googleapis/drive";
import { googleWireTests } from "./google-wire.ts";

const ROW = "id,name,mimeType,modifiedTime,size,parents,driveId,trashed,shortcutDetails(targetId)";
const RECORD = `${ROW},webViewLink,description`;
const GRANT =
  "id,type,role,emailAddress,domain,displayName,allowFileDiscovery,expirationTime,deleted,permissionDetails(role,inherited,inheritedFrom)";
const GOOGLE = "application/vnd.google-apps.";

const fileId = "1aB-c_D";
const name = "Bo's Grüße & 日本語 +1";
const bytes = Buffer.from([0, 255, 13, 10, 45, 45]);
const all = { supportsAllDrives: true };
const record = { ...all, fields: RECORD };
const file = { ...record, fileId };
const grant = { ...all, fileId, fields: GRANT };
const list = {
  ...all,
  includeItemsFromAllDrives: true,
  pageSize: 25,
  fields: `files(${ROW}),nextPageToken,incompleteSearch`,
};
const lookUp = { ...file, fields: "id,name,mimeType,size,shortcutDetails(targetId)" };
const typed = (mimeType) => [
  { json: { mimeType } },
  { headers: { "content-type": "text/plain" }, body: "Hi" },
];

googleWireTests(googleDrive, (options) => drive({ version: "v3", ...options }), [
  [
    "search_files",
    { nameContains: name, driveId: "d1", orderBy: "name" },
    ({ files }) =>
      files.list({
        ...list,
        q: "name contains 'Bo\\'s Grüße & 日本語 +1' and trashed = false",
        corpora: "drive",
        driveId: "d1",
        orderBy: "name",
      }),
  ],
  [
    "list_folder_items",
    { folderId: "d1" },
    ({ files }) => files.list({ ...list, q: "'d1' in parents and trashed = false", corpora: "allDrives" }),
  ],
  [
    "list_shared_drives",
    { query: "hidden = false" },
    ({ drives }) =>
      drives.list({ q: "hidden = false", pageSize: 25, fields: "drives(id,name,hidden),nextPageToken" }),
  ],
  [
    "get_file",
    { fileId },
    ({ files }) =>
      files.get({
        ...file,
        fields: `${RECORD},createdTime,shared,owners(emailAddress),lastModifyingUser(emailAddress),capabilities(canEdit,canComment,canShare,canCopy,canDownload,canRename,canTrash,canUntrash,canAddChildren)`,
      }),
  ],
  [
    "get_file_content",
    { fileId },
    ({ files }) => files.get(lookUp).then(() => files.export({ fileId, mimeType: "text/markdown" })),
    typed(`${GOOGLE}document`),
  ],
  [
    "get_file_content",
    { fileId },
    ({ files }) => files.get(lookUp).then(() => files.get({ ...all, fileId, alt: "media" })),
    typed("text/plain"),
  ],
  [
    "create_folder",
    { name, parentId: "d1" },
    ({ files }) =>
      files.create({ ...record, requestBody: { name, mimeType: `${GOOGLE}folder`, parents: ["d1"] } }),
  ],
  [
    "create_file",
    { name, content: name, convertTo: "spreadsheet", parentId: "d1" },
    ({ files }, options) =>
      files.create(
        {
          ...record,
          requestBody: { mimeType: `${GOOGLE}spreadsheet`, name, parents: ["d1"] },
          media: { mimeType: "text/csv", body: name },
        },
        options,
      ),
  ],
  [
    "create_file",
    { name, contentBase64: bytes.toString("base64"), mimeType: "image/png" },
    ({ files }, options) =>
      files.create(
        {
          ...record,
          requestBody: { mimeType: "image/png", name },
          media: { mimeType: "image/png", body: Readable.from([bytes]) },
        },
        options,
      ),
  ],
  [
    "create_file",
    { name, convertTo: "document" },
    ({ files }) => files.create({ ...record, requestBody: { name, mimeType: `${GOOGLE}document` } }),
  ],
  [
    "update_file_content",
    { fileId, mimeType: "text/plain", content: name },
    ({ files }, options) => files.update({ ...file, media: { mimeType: "text/plain", body: name } }, options),
  ],
  ["update_file", { fileId, name }, ({ files }) => files.update({ ...file, requestBody: { name } })],
  [
    "move_file",
    { fileId, parentId: "d2" },
    ({ files }) =>
      files
        .get({ ...file, fields: "parents" })
        .then(() => files.update({ ...file, addParents: "d2", removeParents: "d1", requestBody: {} })),
    [{ json: { parents: ["d1"] } }],
  ],
  [
    "copy_file",
    { fileId, name, parentId: "d1" },
    ({ files }) => files.copy({ ...file, requestBody: { name, parents: ["d1"] } }),
  ],
  ["trash_file", { fileId }, ({ files }) => files.update({ ...file, requestBody: { trashed: true } })],
  ["restore_file", { fileId }, ({ files }) => files.update({ ...file, requestBody: { trashed: false } })],
  [
    "list_permissions",
    { fileId },
    ({ permissions }) =>
      permissions.list({ ...grant, pageSize: 25, fields: `permissions(${GRANT}),nextPageToken` }),
  ],
  [
    "share_file",
    { fileId, type: "user", role: "writer", emailAddress: "bo@example.com" },
    ({ permissions }) =>
      permissions.create({
        ...grant,
        sendNotificationEmail: false,
        requestBody: { type: "user", role: "writer", emailAddress: "bo@example.com" },
      }),
  ],
  [
    "share_file",
    { fileId, type: "domain", role: "reader", domain: "example.com" },
    ({ permissions }) =>
      permissions.create({
        ...grant,
        requestBody: { type: "domain", role: "reader", domain: "example.com", allowFileDiscovery: false },
      }),
  ],
  [
    "update_permission",
    { fileId, permissionId: "p1", role: "reader" },
    ({ permissions }) =>
      permissions.update({ ...grant, permissionId: "p1", requestBody: { role: "reader" } }),
  ],
  [
    "delete_permission",
    { fileId, permissionId: "p1" },
    ({ permissions }) => permissions.delete({ ...all, fileId, permissionId: "p1" }),
  ],
]);

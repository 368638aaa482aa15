import type { GoogleApi } from "@connecta/google-auth";
import type { Contract, VendorRequest } from "@connecta/kit";
import { inLinks } from "@connecta/kit/content";
import source from "#api";
import { guide } from "./guide.ts";
import { ABOUT, LIST } from "./operations.ts";
import { check, review } from "./review.ts";
import { getFile, listFolderItems, listSharedDrives, searchFiles } from "./tools/find-files.ts";
import { copyFile, createFolder, moveFile, restoreFile, trashFile, updateFile } from "./tools/organize.ts";
import { getFileContent } from "./tools/read-content.ts";
import { deletePermission, listPermissions, shareFile, updatePermission } from "./tools/sharing.ts";
import { createFile, updateFileContent } from "./tools/upload.ts";
import { vocabulary } from "./vocabulary.ts";

function prepare({ operation, query }: VendorRequest, contract: Contract): void {
  // Without these, Google answers as if shared drives did not exist.
  for (const name of ["supportsAllDrives", "includeItemsFromAllDrives"])
    if (contract.query?.properties?.[name] !== undefined) query[name] ??= true;
  if (operation === ABOUT) query.fields ??= "user,storageQuota";
}

/** Content is asked for as a file, so any other reply must be JSON. */
function amend({ reply }: Contract): void {
  if (reply?.["application/json"] !== undefined) delete reply["*/*"];
}

export const driveApi: GoogleApi = {
  name: "Google Drive",
  baseUrl: "https://www.googleapis.com/drive/v3",
  index: { source, review, amend },
  hatches: { prefix: "drive", writeNote: "Use share_file for a new grant, and create_file for content." },
  secrets: {
    anywhere: [
      "resourceKey",
      "targetResourceKey",
      "exportLinks",
      "webContentLink",
      "thumbnailLink",
      "downloadUri",
      "backgroundImageLink",
    ],
    schemas: { DecryptionMetadata: ["jwt", "wrappedKey"] },
    // A file's link repeats its resource key.
    patterns: [inLinks("resource[kK]ey")],
  },
  prepare,
  check,
  keptInMask: { [LIST]: ["incompleteSearch"] },
  vocabulary,
  guide,
  tools: [
    searchFiles,
    listFolderItems,
    getFile,
    getFileContent,
    listPermissions,
    listSharedDrives,
    createFolder,
    createFile,
    updateFileContent,
    updateFile,
    moveFile,
    copyFile,
    trashFile,
    restoreFile,
    shareFile,
    updatePermission,
    deletePermission,
  ],
  probe: { operation: ABOUT, query: { fields: "kind" } },
};

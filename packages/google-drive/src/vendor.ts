import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { amend } from "./amend.ts";
import { check, prepare } from "./guards.ts";
import { guide } from "./guide.ts";
import { ABOUT, LIST } from "./operations.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { getFile, listFolderItems, listSharedDrives, searchFiles } from "./tools/find-files.ts";
import { copyFile, createFolder, moveFile, restoreFile, trashFile, updateFile } from "./tools/organize.ts";
import { getFileContent } from "./tools/read-content.ts";
import { deletePermission, listPermissions, shareFile, updatePermission } from "./tools/sharing.ts";
import { createFile, updateFileContent } from "./tools/upload.ts";
import { vocabulary } from "./vocabulary.ts";

export function driveApi(): GoogleApi {
  return {
    name: "Google Drive",
    baseUrl: "https://www.googleapis.com/drive/v3",
    index: { source, review, amend },
    hatches: { prefix: "drive", writeNote: "Use share_file for a new grant, and create_file for content." },
    secrets,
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
}

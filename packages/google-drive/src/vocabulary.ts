import type { Vocabulary } from "@connecta/kit";
import { COPY, GET, LIST, LIST_GRANTS, UPDATE } from "./operations.ts";

export const vocabulary: Vocabulary = {
  brands: ["GDrive", "My Drive"],
  topics: ["drive", "file", "folder", "PDF", "sharing"],
  resources: {
    about: ["storage quota", "space used", "who am i", "storage space", "storage used"],
    drives: ["shared drive", "team drive"],
    files: ["document", "folder", "pdf", "spreadsheet", "shortcut", "PDF", "presentation", "photo", "video"],
    permissions: ["sharing", "access", "collaborator", "viewer", "editor"],
    revisions: ["version history", "earlier version", "version"],
  },
  phrases: {
    [UPDATE]: ["star a file", "lock a file"],
    [COPY]: ["duplicate", "use a template"],
  },
  tools: {
    search_files: [
      "find a file",
      "find a document",
      "find a spreadsheet",
      "find a presentation",
      "find a PDF",
      "recent files",
      "recently modified",
      "shared with me",
      "starred files",
      "where is a file",
      "search drive",
      "list files",
    ],
    list_folder_items: ["files in a folder", "folder contents", "browse a directory", "what is in a folder"],
    get_file: ["file details", "file owner", "file size", "metadata"],
    get_file_content: ["download a file", "read a file", "export a file", "file contents"],
    create_file: ["upload a file", "upload", "save to drive", "convert a file", "import a file"],
    update_file: ["rename a file", "rename a folder", "rename a document"],
    update_file_content: ["overwrite a file", "replace file contents", "upload a new version"],
    move_file: ["move to a folder"],
    copy_file: ["duplicate a file", "make a copy", "copy a document", "copy a template"],
    trash_file: ["delete a file", "delete a folder", "delete a document"],
    restore_file: ["recover a file", "undelete", "restore from trash"],
    share_file: [
      "give access",
      "grant access",
      "share a folder",
      "share a document",
      "share a spreadsheet",
      "anyone with the link",
      "make public",
    ],
    list_permissions: ["who has access", "who can see", "shared with whom", "who can edit"],
    update_permission: ["change access", "change role", "make an editor", "make a viewer"],
    delete_permission: ["stop sharing", "unshare", "revoke access", "remove access"],
  },
  common: [LIST, GET, UPDATE, LIST_GRANTS],
  notes: {
    [LIST]:
      "It includes the trash unless q has trashed = false. Ask for more of each file with query.fields.",
    [GET]: "Metadata only: alt is refused. Ask for more with query.fields.",
    "GET /files/{fileId}/revisions/{revisionId}": "Metadata only: alt is refused.",
  },
};

import type { Review } from "@connecta/kit";
import * as op from "./operations.ts";

const PERMANENT = "It deletes for good. Use trash_file, which can be undone.";
const PUSH = "It manages push notifications to an outside address.";

export const review: Review = {
  rest: {
    refused: "This connector covers files, their sharing and their revisions. Use Google Drive itself.",
  },
  reads: [
    op.ABOUT,
    op.LIST,
    op.GET,
    op.LIST_DRIVES,
    op.LIST_GRANTS,
    `${op.LIST_GRANTS}/{permissionId}`,
    "GET /files/{fileId}/revisions*",
  ],
  writes: [op.CREATE, op.UPDATE, op.COPY, op.UPDATE_GRANT, op.DELETE_GRANT],
  namedOnly: {
    [op.EXPORT]: "get_file_content",
    [op.UPLOAD]: "create_file",
    [op.REPLACE]: "update_file_content",
    [op.GRANT]: "share_file",
  },
  refused: {
    "DELETE /files/{fileId}": PERMANENT,
    "DELETE /files/trash": PERMANENT,
    "DELETE /files/{fileId}/revisions/{revisionId}": "It deletes a version for good.",
    "POST */watch": PUSH,
    "POST /channels/stop": PUSH,
    "GET /files/generateCseToken": "It mints a credential.",
    "POST /files/{fileId}/download": "It mints a download link. Use get_file_content.",
  },
  // Not uploads, which add a revision each time, nor grants, which can send mail.
  setsState: [op.UPDATE, op.UPDATE_GRANT, op.DELETE_GRANT],
  settledBy: { [op.UPLOAD]: "/files", [op.COPY]: "/files", [op.REPLACE]: "/files/{fileId}" },
};

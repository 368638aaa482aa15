import type { Vocabulary } from "@connecta/kit";
import { COPY, GET, LIST, LIST_GRANTS, UPDATE } from "./operations.ts";

export const vocabulary: Vocabulary = {
  resources: {
    about: ["storage quota", "space used", "who am i"],
    drives: ["shared drive", "team drive"],
    files: ["document", "folder", "pdf", "spreadsheet", "shortcut"],
    permissions: ["sharing", "access", "collaborator", "viewer", "editor"],
    revisions: ["version history", "earlier version"],
  },
  phrases: {
    [UPDATE]: ["rename", "star", "move", "trash", "lock a file"],
    [COPY]: ["duplicate", "use a template"],
  },
  common: [LIST, GET, UPDATE, LIST_GRANTS],
  notes: {
    [LIST]:
      "It includes the trash unless q has trashed = false. Ask for more of each file with query.fields.",
    [GET]: "Metadata only: alt is refused. Ask for more with query.fields.",
    "GET /files/{fileId}/revisions/{revisionId}": "Metadata only: alt is refused.",
  },
};

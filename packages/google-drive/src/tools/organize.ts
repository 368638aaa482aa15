import { invalidArgs, type NamedTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { COPY, CREATE, GET, UPDATE } from "../operations.ts";
import {
  decisive,
  description,
  FOLDER,
  fileId,
  fileRecord,
  folderId,
  id,
  name,
  parentId,
  requestFile,
} from "./shapes.ts";

export const createFolder: NamedTool = writeTool({
  name: "create_folder",
  description: "Create a folder. It does not check for another of the same name.",
  operations: [CREATE],
  additive: true,
  input: z.object({ name, parentId, description }),
  output: fileRecord,
  run: ({ parentId, ...rest }, context) =>
    requestFile(context, {
      operation: CREATE,
      body: { ...rest, mimeType: FOLDER, parents: parentId && [parentId] },
    }),
});

export const updateFile: NamedTool = writeTool({
  name: "update_file",
  description: "Rename a file or folder, or change its description. It does not change its content or place.",
  operations: [UPDATE],
  input: z.object({ fileId, name: name.optional(), description }),
  output: fileRecord,
  run({ fileId, ...body }, context) {
    if ((body.name ?? body.description) === undefined)
      throw invalidArgs("Give a name, a description or both.");
    return requestFile(context, { operation: UPDATE, params: { fileId }, body });
  },
});

export const moveFile: NamedTool = writeTool({
  name: "move_file",
  description:
    "Move a file or folder into another folder. It takes on that folder's sharing, and in a shared drive it belongs to the organization.",
  operations: [GET, UPDATE],
  input: z.object({ fileId, parentId: folderId }),
  output: fileRecord,
  async run({ fileId, parentId }, context) {
    const read = async (fileId: string, fields: string): Promise<unknown> =>
      (await context.request({ operation: GET, params: { fileId }, query: { fields } })).data;
    const file = await read(fileId, "parents");
    const parents = decisive(z.array(id).default([]), file, "parents");
    // Parents are real ids, so the alias could be added and removed by one request.
    const target = parentId === "root" ? decisive(id, await read(parentId, "id"), "id") : parentId;
    // No write is made, so no grant is asked about this file: the look-up must not become a way to read it.
    if (parents.includes(target)) return { id: fileId, parentId: target };
    const query = { addParents: target, removeParents: parents.join() || undefined };
    return requestFile(context, { operation: UPDATE, params: { fileId }, query, body: {} });
  },
});

export const copyFile: NamedTool = writeTool({
  name: "copy_file",
  description: "Copy a file. It cannot copy a folder. Whoever can open the copy's folder can open the copy.",
  operations: [COPY],
  input: z.object({
    fileId,
    name: name.optional(),
    parentId: parentId.describe("The copy's folder. Default: the original's."),
  }),
  output: fileRecord,
  run: ({ fileId, name, parentId }, context) =>
    requestFile(context, {
      operation: COPY,
      params: { fileId },
      body: { name, parents: parentId && [parentId] },
    }),
});

const trashTool = (name: string, trashed: boolean, description: string): NamedTool =>
  writeTool({
    name,
    description,
    operations: [UPDATE],
    additive: !trashed,
    input: z.object({ fileId }),
    output: fileRecord,
    run: (params, context) => requestFile(context, { operation: UPDATE, params, body: { trashed } }),
  });

export const trashFile = trashTool(
  "trash_file",
  true,
  "Move a file, or a folder with all in it, to the trash. It is not deleted for good until Google empties it after 30 days.",
);
export const restoreFile = trashTool(
  "restore_file",
  false,
  "Take a file or folder out of the trash. It cannot bring back one that was deleted for good.",
);

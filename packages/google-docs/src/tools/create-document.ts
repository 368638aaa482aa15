import { ConnectaError, type ErrorCode, type NamedTool, textAt, writeTool } from "@connecta/kit";
import * as z from "zod";
import { BATCH, CREATE } from "../operations.ts";
import { insert, inserted } from "./edit.ts";

/** The same call picks these up, and finds the document already made. */
const PENDING: readonly ErrorCode[] = ["approval_required", "in_progress"];

const NEXT = {
  failed: "The document exists without the text. Do not create it again: add the text with append_text.",
  unknown:
    "The document exists, and may have the text. Do not create it again: read it with get_document before adding the text.",
};

export const createDocument: NamedTool = writeTool({
  name: "create_document",
  description:
    "Create a Google Doc in My Drive, with optional plain text. If only the text fails, the result has partial and the new id. It does not share or file the document.",
  operations: [CREATE, BATCH],
  additive: true,
  input: z.object({
    title: z.string().min(1).describe("The document's name."),
    text: z.string().optional().describe("Plain text to start with."),
  }),
  output: inserted.partial({ length: true }).extend({
    title: z.string(),
    url: z.string(),
    partial: z
      .object({
        text: z.enum(["failed", "unknown"]),
        code: z.string(),
        message: z.string(),
        uncertainCall: z.object({ id: z.string() }).optional(),
        next: z.string(),
      })
      .optional(),
  }),
  async run({ title, text }, context) {
    const { data } = await context.request({ operation: CREATE, body: { title } });
    const [documentId, revisionId] = [textAt(data, "documentId"), textAt(data, "revisionId")];
    if (documentId === undefined)
      throw new ConnectaError(
        "write_outcome_unknown",
        "Google Docs' reply names no document, so no text was added. Look for it in Drive before creating it again.",
      );
    const url = `https://docs.google.com/document/d/${encodeURIComponent(documentId)}/edit`;
    const created = { documentId, title, url };
    if (!text) return { ...created, revisionId };
    try {
      // If the creation was a replay, the revision keeps this text out of a document that has had its own.
      return { ...created, ...(await insert({ documentId, text, requiredRevisionId: revisionId }, context)) };
    } catch (error) {
      if (!ConnectaError.is(error) || PENDING.includes(error.code)) throw error;
      const { code, message, uncertainCall } = error;
      const state: keyof typeof NEXT = code === "write_outcome_unknown" ? "unknown" : "failed";
      const next =
        code === "conflict"
          ? "This document was made or edited before, and the text was not added. Read it, or create one with another title."
          : NEXT[state];
      return { ...created, partial: { text: state, code, message, uncertainCall, next } };
    }
  },
});

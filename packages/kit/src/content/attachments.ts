import * as z from "zod";
import { invalidArgs } from "../errors.ts";
import { fromBase64 } from "../values/bytes.ts";

const MAX_BYTES = 2 * 1024 * 1024;

const file = z.strictObject({
  filename: z.string().min(1).max(255).describe("The file's name. The bound is ours."),
  mimeType: z.string().default("application/octet-stream").describe("Such as application/pdf."),
  contentBase64: z.string().describe("The file's bytes."),
});

/** A draft's `attachments` argument. */
export const attachedFiles = z
  .array(file)
  .max(10)
  .optional()
  .describe("Files of at most 2 MiB in all, our bound.");

export function readAttached(
  files: z.output<typeof attachedFiles> = [],
): { filename: string; mimeType: string; bytes: Uint8Array }[] {
  const read = files.map(({ contentBase64, ...about }, index) => {
    try {
      return { ...about, bytes: fromBase64(contentBase64) };
    } catch {
      throw invalidArgs(`attachments[${index}].contentBase64 is not base64.`);
    }
  });
  if (read.reduce((total, { bytes }) => total + bytes.length, 0) <= MAX_BYTES) return read;
  throw invalidArgs("attachments hold more than 2 MiB. Link to the files instead.");
}

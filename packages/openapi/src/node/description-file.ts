import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { DescriptionError } from "../description.ts";

const MAX_BYTES = 64 * 1024 * 1024;

export interface DescriptionFile {
  /** The file's name without its folder, as in `people.json.gz`. */
  name: string;
  json: unknown;
}

/** Reads JSON, gzipped or not. `bytes` are the uncompressed ones. */
export async function readJsonFile(path: string): Promise<{ json: unknown; bytes: Uint8Array }> {
  const bytes = await readBytes(path);
  try {
    // TextDecoder drops a byte order mark.
    return { json: JSON.parse(new TextDecoder().decode(bytes)), bytes };
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\s+/g, " ");
    throw new DescriptionError(`${path} is not JSON (${reason}). Convert YAML to JSON first.`, { cause });
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  const tooLarge = `${path} is larger than 64 MiB uncompressed, the limit for a description. Remove the paths that you do not need.`;
  let bytes: Uint8Array;
  try {
    // `end` is inclusive, so this stops one byte past the limit, even on a pipe.
    bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length <= MAX_BYTES && bytes[0] === 0x1f && bytes[1] === 0x8b) {
      bytes = gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const known: Record<string, string> = {
      ENOENT: `There is no file at ${path}. Check the path.`,
      EISDIR: `${path} is a folder. Name the description files in it.`,
      ERR_BUFFER_TOO_LARGE: tooLarge,
    };
    const other = code.startsWith("Z_")
      ? `${path} is a damaged gzip file (${message}). Download it again.`
      : `Cannot read ${path}: ${message}`;
    throw new DescriptionError(known[code] ?? other, { cause });
  }
  if (bytes.length > MAX_BYTES) throw new DescriptionError(tooLarge);
  return bytes;
}

import { isUtf8 } from "node:buffer";
import { chownSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";

// Windows tools save UTF-16, a byte-order mark, or their own code page. Every file that a person writes is read here.

function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  if (bytes[0] === 0xff) return "utf-16le";
  if (bytes[0] === 0xfe) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** The decoder drops the mark. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

export const readTextFile = (path: string): string => decodeText(readFileSync(path));

/** Rewrites a file in one step, so that a crash leaves the old one whole. It keeps a Unicode encoding that it has. */
export function editTextFile(given: string, edit: (text: string) => string): void {
  const path = realpathSync(given);
  const bytes = readFileSync(path);
  const encoding = encodingOf(bytes);
  const wide = encoding.startsWith("utf-16");
  const mark = wide || bytes.toString("utf8", 0, 3) === "\uFEFF" ? "\uFEFF" : "";
  const edited = Buffer.from(mark + edit(decodeText(bytes)), wide ? "utf16le" : "utf8");
  const { mode, uid, gid } = statSync(path);
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, encoding === "utf-16be" ? edited.swap16() : edited, { mode, flush: true });
  // Under sudo the file must stay its owner's, or the gateway could no longer read it.
  if (process.getuid?.() === 0) chownSync(draft, uid, gid);
  renameSync(draft, path);
}

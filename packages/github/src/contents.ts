import {
  head,
  invalidArgs,
  isObject,
  REDACTED,
  type Reshape,
  type Route,
  textAt,
  toBase64,
  toBytes,
  utf8In,
  valueAt,
} from "@connecta/kit";

const MAX_CHARACTERS = 32_768;
const FILE_ROUTE = /\/(?:contents(?:\/\{path\})?|readme(?:\/\{dir\})?|license|blobs\/\{file_sha\})$/;
const PATCH_ROUTE = /\/(?:commits(?:\/\{ref\})?|compare\/\{basehead\}|files)$/;

function textOf(base64: string): string {
  const text = utf8In(base64);
  if (text !== undefined && !text.includes("\0")) return text;
  throw invalidArgs(
    "This file is not UTF-8 text, and binary files are refused. Its folder's listing has its size and SHA.",
  );
}

/** Secrets go before the cut is made, so that a cut cannot leave half of one behind. */
const file: Reshape = (data, { scrub, cut, original }) => {
  if (!isObject(data) || typeof data.content !== "string") return data;
  // GitHub leaves out the content of a file past 1 MB.
  if (data.encoding === "none") cut("data.content");
  // Withholding may have matched a secret's base64 form, and left the rest undecodable.
  const sent = data.content.includes(REDACTED) ? (textAt(original(), "content") ?? "") : data.content;
  const encoded = data.encoding === "base64";
  const text = encoded ? textOf(sent) : sent;
  const clean = scrub(text);
  const shown = head(clean, MAX_CHARACTERS);
  if (shown.length < clean.length) cut("data.content");
  if (shown !== text || sent !== data.content) data.content = encoded ? toBase64(toBytes(shown)) : shown;
  return data;
};

/** A patch is plain text, which withholding has scrubbed already. */
const patches: Reshape = (data, { cut }) => {
  const root = Array.isArray(data) ? "data[]" : "data";
  const clip = (holder: unknown, path: string): void => {
    if (!isObject(holder) || typeof holder.patch !== "string" || holder.patch.length <= MAX_CHARACTERS)
      return;
    holder.patch = head(holder.patch, MAX_CHARACTERS);
    cut(`${path}.patch`);
  };
  for (const record of [data].flat()) {
    clip(record, root);
    for (const changed of [valueAt(record, "files")].flat()) clip(changed, `${root}.files[]`);
  }
  return data;
};

export function reshape({ path }: Route): Reshape | undefined {
  return FILE_ROUTE.test(path) ? file : PATCH_ROUTE.test(path) ? patches : undefined;
}

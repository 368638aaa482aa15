import {
  canonicalJson,
  invalidArgs,
  isObject,
  type JsonObject,
  REDACTED,
  type Reshape,
  textAt,
  utf8In,
} from "@connecta/kit";

const JSON_PARTS = ["metadata", "settings"];

/**
 * Cloudflare reads `metadata` and `settings` as one JSON part each, and finds a Worker's modules by the names of
 * their parts. The SDK's generic `metadata[main_module]` and `files[]` are not what its documentation describes.
 */
export function parts(fields: JsonObject): JsonObject {
  const arranged = new Map<string, unknown>();
  for (const name of JSON_PARTS) {
    const value = fields[name];
    if (value != null) arranged.set(name, typeof value === "string" ? value : canonicalJson(value));
  }
  const modules = arranged.has("metadata") && Array.isArray(fields.files) ? fields.files : undefined;
  for (const [name, value] of Object.entries(fields)) {
    if (!JSON_PARTS.includes(name) && value !== modules) arranged.set(name, value);
  }
  for (const [index, file] of (modules ?? []).entries()) {
    const { filename } = file as { filename?: string };
    if (!filename || arranged.has(filename)) {
      throw invalidArgs(
        `body.files[${index}] needs a filename of its own, such as "worker.js": metadata names a module by it.`,
      );
    }
    arranged.set(filename, file);
  }
  return Object.fromEntries(arranged);
}

/** A module Worker's code comes as a multipart bundle, which an agent cannot read as base64. */
export const bundleAsText: Reshape = (data) => {
  const base64 = textAt(data, "base64");
  if (!isObject(data) || !textAt(data, "contentType")?.startsWith("multipart/")) return data;
  if (base64 === undefined || base64 === REDACTED) return data;
  // A bundle that holds a binary module, such as WebAssembly, stays as it is.
  const text = utf8In(base64);
  return text === undefined ? data : { contentType: data.contentType, bytes: data.bytes, text };
};

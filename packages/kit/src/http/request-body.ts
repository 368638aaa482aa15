import { invalidArgs } from "../errors.ts";
import { concatBytes, toBytes } from "../values/bytes.ts";
import { FileValue } from "../values/file.ts";
import { canonicalJson, isObject, type JsonObject, stringifyJson } from "../values/json.ts";
import { encodePairs, type FormStyle, flatten, type Pair, sortPairs } from "./form.ts";
import { isJson, isJsonLines } from "./media.ts";

export const FORM = "application/x-www-form-urlencoded";
export const MULTIPART = "multipart/form-data";

/** A file, rows, text or a multipart form: any body but JSON and a plain form. */
export const isUpload = (media: string): boolean => !isJson(media) && media !== FORM;

export interface EncodedBody {
  contentType: string;
  content: string | Uint8Array;
  /** The same for any two bodies that say the same, whatever their key order or multipart boundary. */
  canonical(): string;
}

/** Escapes a part's name as browsers do, so that it cannot end the header. */
function quoted(name: string): string {
  return `"${name.replace(/["\r\n\\]/g, (char) => encodeURIComponent(char))}"`;
}

function multipart(pairs: Pair[]): EncodedBody {
  const boundary = `connecta-${crypto.randomUUID()}`;
  const parts = pairs.flatMap(([name, value]) => {
    let head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
    if (!(value instanceof FileValue)) return [toBytes(`${head}\r\n\r\n${value}\r\n`)];
    head += `; filename=${quoted(value.filename ?? name)}`;
    head += `\r\nContent-Type: ${value.contentType ?? "application/octet-stream"}`;
    return [toBytes(`${head}\r\n\r\n`), value.bytes, toBytes("\r\n")];
  });
  return {
    contentType: `${MULTIPART}; boundary=${boundary}`,
    content: concatBytes([...parts, toBytes(`--${boundary}--\r\n`)]),
    canonical: () => canonicalJson(sortPairs(pairs)),
  };
}

/** A form has no spelling for an empty list, and dropping one would silently skip "clear this". */
function refuseEmptyLists(value: unknown, path: string): void {
  if (Array.isArray(value) && value.length === 0) {
    throw invalidArgs(
      `${path} is an empty list, which a form cannot express. Leave it out, or send "" to clear it.`,
    );
  }
  if (typeof value !== "object" || value === null || value instanceof FileValue) return;
  for (const [key, item] of Object.entries(value)) refuseEmptyLists(item, `${path}.${key}`);
}

function formFields(body: unknown): JsonObject {
  if (!isObject(body)) throw invalidArgs("body must be an object of form fields.");
  refuseEmptyLists(body, "body");
  return body;
}

/** Encodes a validated body as the given media type. */
export function encodeBody(body: unknown, media: string, style: FormStyle): EncodedBody {
  if (body instanceof FileValue) {
    const contentType = body.contentType ?? (media.includes("*") ? "application/octet-stream" : media);
    return {
      contentType,
      content: body.bytes,
      canonical: () => canonicalJson({ ...body.toJSON(), filename: undefined, contentType }),
    };
  }
  if (media === MULTIPART) {
    const fields = style.parts !== undefined && isObject(body) ? style.parts(body) : body;
    return multipart(flatten(formFields(fields), style));
  }
  if (media === FORM) {
    const pairs = flatten(formFields(body), style).map((pair): Pair => [pair[0], encodePairs([pair])]);
    const joined = (some: Pair[]): string => some.map(([, encoded]) => encoded).join("&");
    return { contentType: media, content: joined(pairs), canonical: () => joined(sortPairs(pairs)) };
  }
  if (isJsonLines(media) && Array.isArray(body)) {
    const content = body.map((row) => `${stringifyJson(row)}\n`).join("");
    return { contentType: media, content, canonical: () => canonicalJson(body) };
  }
  if (isJson(media))
    return { contentType: media, content: stringifyJson(body), canonical: () => canonicalJson(body) };
  if (typeof body !== "string") throw invalidArgs(`body must be a string for ${media}.`);
  return { contentType: media, content: body, canonical: () => body };
}

import { fromBase64, toBase64, toBytes } from "./bytes.ts";
import { isObject } from "./json.ts";

export const FILE_SHAPE = '{ "base64" or "text", "filename"?, "contentType"? }';

export const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+(?: *; *[\w-]+=[\w.+"-]+)*$/;

/** A file in a validated request body. */
export class FileValue {
  readonly bytes: Uint8Array;
  readonly filename?: string;
  readonly contentType?: string;

  constructor(bytes: Uint8Array, filename?: string, contentType?: string) {
    this.bytes = bytes;
    this.filename = filename;
    this.contentType = contentType;
  }

  /** Equal files give equal JSON, whether they were passed as text or as base64. */
  toJSON(): object {
    return { base64: toBase64(this.bytes), filename: this.filename, contentType: this.contentType };
  }
}

/** Reads a file as a caller passes it. Returns the problem as a string. */
export function readFile(value: unknown): FileValue | string {
  if (value instanceof FileValue) return value;
  if (!isObject(value)) return `must be a file: ${FILE_SHAPE}`;
  const { base64, text, filename, contentType, ...rest } = value;
  const unknown = Object.keys(rest)[0];
  if (unknown !== undefined) return `has an unknown property "${unknown}"; a file is ${FILE_SHAPE}`;
  const content = base64 ?? text;
  if (typeof content !== "string" || (base64 != null && text != null)) {
    return 'needs exactly one of "base64" and "text", as a string';
  }
  if (filename != null && typeof filename !== "string") return "has a filename that is not a string";
  if (contentType != null && (typeof contentType !== "string" || !MEDIA_TYPE.test(contentType))) {
    return "has a contentType that is not a media type such as application/pdf";
  }
  try {
    const bytes = base64 == null ? toBytes(content) : fromBase64(content);
    return new FileValue(bytes, filename ?? undefined, contentType ?? undefined);
  } catch {
    return 'has a "base64" that is not base64; use "text" for plain text';
  }
}

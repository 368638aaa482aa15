import { toBase64Url, toBytes } from "../values/bytes.ts";

/** The start of a SHA-256: 16 characters, since it travels in cursors. */
export async function digestOf(content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    typeof content === "string" ? toBytes(content) : content,
  );
  return toBase64Url(new Uint8Array(digest, 0, 12));
}

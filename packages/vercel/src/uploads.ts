import { FileValue, invalidArgs, type VendorRequest } from "@connecta/kit";

const DIGEST_HEADERS = ["x-vercel-digest", "x-now-digest"];

/** The SHA-1 of a file body, by which a deployment's `files` refer to it. */
export async function digestOf({ body }: VendorRequest): Promise<string | undefined> {
  if (!(body instanceof FileValue)) return undefined;
  const hash = await crypto.subtle.digest("SHA-1", body.bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Vercel wants a deployment file's digest with it, which an agent cannot work out. */
export async function addDigest(request: VendorRequest): Promise<void> {
  const digest = await digestOf(request);
  if (digest === undefined) throw invalidArgs('POST /v2/files needs a body: { "text" } or { "base64" }.');
  const wrong = DIGEST_HEADERS.find((name) => (request.headers[name]?.toLowerCase() ?? digest) !== digest);
  if (wrong !== undefined)
    throw invalidArgs(`headers.${wrong} is not the SHA-1 of the body. Leave it out, and it is filled in.`);
  request.headers["x-vercel-digest"] = digest;
}

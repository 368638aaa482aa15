import { parseOptions, textAt } from "@connecta/kit";
import * as z from "zod";

export interface ServiceAccountKey {
  email: string;
  /** The number by which an admin grants delegation. */
  clientId?: string;
  keyId?: string;
  pem: string;
  /** The key in each spelling that we were given. */
  secrets: string[];
}

type ReadFile = (path: string) => string;

/** The key, or what is wrong with it. No problem quotes the value: a supposed path may be a secret. */
function keyFrom(given: unknown, readFile: ReadFile | undefined): ServiceAccountKey | string {
  let text = typeof given === "string" ? given : undefined;
  if (text?.startsWith("-----"))
    return "is a bare private key. Give the whole JSON key file, which also names the account";
  if (text !== undefined && !text.startsWith("{")) {
    if (readFile === undefined)
      return "is taken for a path, which only a configuration file can give. Pass the key's JSON text or object";
    try {
      text = readFile(text).trim();
    } catch (error) {
      const cause = textAt(error, "code") ?? "unknown error";
      return `is taken for a path, and that file cannot be read (${cause}). A relative path starts at the configuration file`;
    }
  }
  let key = given;
  try {
    if (text !== undefined) key = JSON.parse(text);
  } catch {
    return "is not valid JSON. Give the key file as Google issued it";
  }
  const email = textAt(key, "client_email");
  // A key that has passed through an environment variable often has its line breaks still escaped.
  const pem = textAt(key, "private_key")?.replaceAll("\\n", "\n").trim();
  if (email === undefined || !pem?.includes("PRIVATE KEY-----"))
    return "is not a service account's key, which has client_email and a PEM private_key. Create a JSON key for the account";
  const body = pem.replace(/-----[A-Z ]+-----|\s/g, "");
  const secrets = [text ?? "", pem, body].filter(Boolean);
  return { email, pem, secrets, clientId: textAt(key, "client_id"), keyId: textAt(key, "private_key_id") };
}

/** Reads the `credential` option, and reports a fault as any other option's is. */
export function readKey(id: string, credential: unknown, readFile: ReadFile | undefined): ServiceAccountKey {
  const key = z.unknown().transform((given, context) => {
    const read = keyFrom(given, readFile);
    if (typeof read !== "string") return read;
    context.addIssue({ code: "custom", message: read });
    return z.NEVER;
  });
  return parseOptions(id, z.object({ credential: key }), { credential }).credential;
}

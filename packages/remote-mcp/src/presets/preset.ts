import type { SecretRules } from "@connecta/kit";
import type { CallAdmission } from "@connecta/kit/host";

/** The options that a preset reads. */
export interface Choices {
  access?: "read-only" | "read-write";
  mode?: "live" | "sandbox";
  region?: "us" | "eu" | "in";
  credential?: string;
  headers?: Record<string, string>;
}

/** A hosted server that was reviewed. Its two lists are the manifest that the live catalog is compared with. */
export interface Preset {
  name: string;
  /** The option that decides routing. */
  option?: "access" | "mode" | "region";
  reads: readonly string[];
  writes: readonly string[];
  secrets?: SecretRules;
  /** For each kind of thing, the read that yields its ids. */
  ids: Record<string, string>;
  notes: readonly string[];
  problems?(choices: Choices): Iterable<[option: keyof Choices, message: string]>;
  at(choices: Choices): Hosted;
}

/** A preset with its choices made. */
export interface Hosted {
  url: string;
  /** For the title, and so for the guide's first line. */
  fact: string;
  summary: string;
  /** Where its authorization server is, if that is not the server's own origin. */
  origins?: readonly string[];
  scopes?: readonly string[];
  readOnly?: boolean;
  /** Only from a documented limit that one process can count. */
  callAdmission?: CallAdmission;
}

/** The key that a server is sent, whether it was given as `credential` or in a header. */
export function keyOf({ credential, headers }: Choices): string | undefined {
  return credential ?? headerOf(headers, "authorization")?.replace(/^Bearer /i, "");
}

export function headerOf(headers: Choices["headers"], name: string): string | undefined {
  return Object.entries(headers ?? {}).find(([given]) => given.toLowerCase() === name)?.[1];
}

/** Each word of `text`, after a prefix. */
export function named(prefix: string, text: string): string[] {
  return text.split(/\s+/).map((word) => prefix + word);
}

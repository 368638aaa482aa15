import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { MAINTAINED_PROVIDERS } from "../../../../apps/gateway/src/node/config/providers.ts";

/** The other providers have no operations until an operator names a server or a description. */
export const VENDORS = MAINTAINED_PROVIDERS.filter((name) => name !== "openapi" && name !== "remote-mcp");

export type Half = "tuning" | "held-out";

export interface Request {
  query: string;
  /** The calls that are right for it. They are model-labelled. */
  labels: string[];
  half: Half;
}

/** The text alone decides a request's half, so adding one moves no other. */
const halfOf = (query: string): Half =>
  createHash("sha256").update(query).digest().readUInt8(0) % 2 === 0 ? "tuning" : "held-out";

export function readRequests(): Request[] {
  return VENDORS.flatMap((provider) => {
    const file = readFileSync(new URL(`requests/${provider}.json`, import.meta.url), "utf8");
    return Object.entries<string[]>(JSON.parse(file)).map(([query, labels]) => ({
      query,
      labels,
      half: halfOf(query),
    }));
  });
}

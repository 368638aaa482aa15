import { generateKeyPairSync } from "node:crypto";
import { type FakeVendor, useHarness } from "@connecta/testkit";
import { github } from "../src/index.ts";

export const TOKEN = ["ghp", "Zk3vQ8mW1xT6bN9cR4yH7jL2pD5sF0gA3eUi"].join("_");
export const KEYS = generateKeyPairSync("rsa", { modulusLength: 2048 });
export const PEM = KEYS.privateKey.export({ type: "pkcs1", format: "pem" }).toString();
export const APP = { appId: 4242, privateKey: PEM };
export const SHA = "a1".repeat(20);
export const WIDGET = "/repos/alice/widget";
export const [READ, WRITE] = ["github_api_read", "github_api_write"];

const scopes = [
  { owner: "alice", repo: "widget", access: "write" as const },
  { owner: "acme", access: "read" as const },
];

export const connect = (overrides = {}) =>
  github("code", { purpose: "Our code", credential: TOKEN, scopes, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

/** Options with one scope, on alice/widget. */
export const widget = (scope = {}) => ({ scopes: [{ ...scopes[0], ...scope }] });

export function pull(overrides = {}) {
  const repo = { full_name: "alice/widget" };
  return { json: { number: 7, head: { sha: SHA, repo }, base: { repo }, changed_files: 1, ...overrides } };
}

/** A fake's side of App authentication. Returns what it was asked. */
export function installApp(vendor: FakeVendor, permissions?: Record<string, string>) {
  const seen = { lookups: [] as string[], mints: [] as unknown[], jwts: [] as string[], lifeMs: 3_600_000 };
  vendor.intercept(({ path, text, headers }) => {
    if (!/\/installation$|\/access_tokens$/.test(path)) return undefined;
    seen.jwts.push(headers.authorization?.slice("Bearer ".length) ?? "");
    if (path.endsWith("/installation")) {
      seen.lookups.push(path);
      const found = path === "/users/alice/installation" || path === "/orgs/acme/installation";
      return found ? { json: { id: 9, permissions } } : { status: 404, json: {} };
    }
    const token = `minted-token-${seen.mints.push(JSON.parse(text))}`;
    return { status: 201, json: { token, expires_at: new Date(Date.now() + seen.lifeMs).toISOString() } };
  });
  return seen;
}

import { ConnectaError, type Connector, invalidArgs } from "@connecta/kit";
import type { OptionProblem } from "@connecta/kit/host";
import type { Gateway } from "../gateway.ts";
import { inert } from "../inert.ts";
import { problemsThrown } from "../option-problems.ts";
import { DEPLOYMENT, oauthAccess, ownerOf } from "../vault/account.ts";
import { credentialLabel } from "../vault/credentials.ts";
import { issueLink } from "../vault/links.ts";
import { type Desk, record } from "./desk.ts";

/** Makes a connector with a credential. It throws if the provider refuses it. */
export type WithCredential = (credential: unknown) => Connector;

const CALLER = /^(?:[a-z]+:)?[^\s\p{C}]{1,256}$/u;

function problemsWith(make: WithCredential, credential: unknown): OptionProblem[] {
  try {
    make(credential);
    return [];
  } catch (error) {
    // Any other error could quote the credential.
    return problemsThrown(error, "was refused by its provider");
  }
}

/** The parts of a credential that cannot be one text, learned from what the schema misses in an empty one. */
export function partsOf(make: WithCredential): string[] {
  const wantsObject = problemsWith(make, "text").some(
    ({ path, message }) => path.join() === "credential" && /an object/.test(message),
  );
  if (!wantsObject) return [];
  return problemsWith(make, {}).flatMap(({ path: [root, part] }) =>
    root === "credential" && part !== undefined ? String(part) : [],
  );
}

/** What was typed or pasted: one text, or JSON for several parts. */
export function parseCredential(input: string): unknown {
  const text = input.trim();
  if (text === "") throw invalidArgs("No credential was given. Type it, paste it or pipe it in.");
  if (!text.startsWith("{")) return text;
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the input.
    throw invalidArgs("The credential starts with { but is not valid JSON.");
  }
}

/** Has the provider check it, and seals it into the vault. Nothing is sent to the vendor. */
export async function storeCredential(
  desk: Desk,
  make: WithCredential,
  credential: unknown,
): Promise<Connector> {
  const problems = problemsWith(make, credential).map(
    ({ path, message }) => `  ${path.join(".") || "It"} ${message}`,
  );
  if (problems.length > 0) throw new ConnectaError("conflict", `Nothing was stored:\n${problems.join("\n")}`);
  const connector = make(credential);
  const sealed = await desk.keys.seal(JSON.stringify(credential), credentialLabel(connector));
  await desk.store.setCredential({ connector: connector.id, setBy: desk.operator, sealed });
  await record(desk, "set the credential of", connector.id);
  return connector;
}

export function setInConfiguration(id: string): ConnectaError {
  return new ConnectaError(
    "conflict",
    `${id} has a credential in the configuration, which comes first. Remove it there, and reload (SIGHUP) or restart.`,
  );
}

/** Also forgets the accounts that were connected with it, unless the configuration has a credential of its own. */
export async function removeCredential(desk: Desk, id: string, configured: boolean): Promise<void> {
  if (!(await desk.store.removeCredential(id))) {
    if (configured) throw setInConfiguration(id);
    throw new ConnectaError(
      "not_found",
      `No credential is stored for ${inert(id)}. "connecta credential list" shows them.`,
    );
  }
  if (!configured) await desk.store.disconnectAccounts(id);
  await record(desk, "removed the credential of", id);
}

/** An OAuth link that can replace a working account. `caller` says whose, where each caller has its own. */
export async function connectLink(
  gateway: Gateway,
  by: string,
  id: string,
  caller: string | undefined,
): Promise<{ url: string; note?: string }> {
  const access = await oauthAccess(gateway, gateway.callers.local(by), id);
  if (caller !== undefined && !CALLER.test(caller))
    throw invalidArgs(
      "The caller must be a token's or a person's name, or local:stdio for a client on stdio.",
    );
  const owner = ownerOf(access.connector, caller ?? by);
  if (caller !== undefined && owner === DEPLOYMENT)
    throw invalidArgs(`All callers share the account of ${id}, so name no caller.`);
  return issueLink(gateway, access, { owner, by, replace: true });
}

/** Forgets one owner's OAuth tokens, or every owner's. Returns how many accounts there were. */
export async function disconnectAccounts(desk: Desk, id: string, owner: string | undefined): Promise<number> {
  const count = await desk.store.disconnectAccounts(id, owner);
  if (count === 0) {
    throw new ConnectaError(
      "not_found",
      `No such account is connected to ${inert(id)}. "connecta credential list" shows them.`,
    );
  }
  await record(desk, "disconnected", owner ? `${id} for ${owner}` : id);
  return count;
}

import { type Connector, isObject, type JsonObject, suggest, valueAt } from "@connecta/kit";
import type { Gateway } from "../../gateway.ts";
import { inert } from "../../inert.ts";
import {
  connectLink,
  disconnectAccounts,
  removeCredential,
  setInConfiguration,
  storeCredential,
} from "../../operator/credentials.ts";
import { DEPLOYMENT } from "../../vault/account.ts";
import { LINK_MINUTES, linkUsed } from "../../vault/links.ts";
import type { ConfigFile } from "../config/config-file.ts";
import { factoryOf } from "../config/load.ts";
import { type Command, JSON_FLAG, withStore } from "./command.ts";
import { asOperator } from "./local-caller.ts";
import { isoTime, print, printRows } from "./output.ts";
import { readCredential } from "./read-credential.ts";
import { testCredentials } from "./test-credentials.ts";

function entriesOf(file: ConfigFile): Map<string, JsonObject> {
  const all = valueAt(file.value, "connectors");
  return new Map(
    Object.entries(isObject(all) ? all : {}).map(([id, entry]) => [id, isObject(entry) ? entry : {}]),
  );
}

/** Keeps the command, and with it the listener for the callback, alive until the link is used. */
export async function waitForLink(gateway: Gateway, url: string): Promise<number | undefined> {
  const redirect = new URL(url).searchParams.get("redirect_uri");
  console.error(
    `Open the link within ${LINK_MINUTES} minutes. Waiting for the vendor's callback to ${redirect}`,
  );
  const connected = await linkUsed(gateway, url);
  console.error(
    connected ? "Connected." : "Not connected: the link expired, or its page says what went wrong.",
  );
  return connected ? undefined : 1;
}

const set: Command = {
  arguments: "<connector>",
  summary: "Store a connector's credential, read from a hidden prompt or standard input",
  run: withStore(async (desk, { positionals: [id = ""] }, file) => {
    const entries = entriesOf(file);
    if (!entries.has(id))
      throw new Error(`There is no connector ${inert(id)}. ${suggest(id, [...entries.keys()])}`);
    const { provider, ...options } = entries.get(id) as JsonObject;
    if (options.credential !== undefined) throw setInConfiguration(id);
    const base = ["connectors", id];
    const unset = file.problems.filter(({ path }) => path[0] === base[0] && path[1] === id);
    if (unset.length > 0) throw file.error(unset);
    const factory = await factoryOf(file, String(provider));
    if (typeof factory === "string")
      throw file.error([{ path: [...base, "provider"], message: `is "${provider}", which ${factory}` }]);

    const make = (credential: unknown): Connector => factory(id, { ...options, credential });
    const connector = await storeCredential(desk, make, await readCredential(make));
    print(`The credential of ${id} is stored. Running gateways use it from their next call.`);
    if (connector.oauth) print(`To connect an account with it: connecta credential connect ${id}`);
  }),
};

const list: Command = {
  summary: "Say which connectors have a credential and from where, and which accounts are connected",
  flags: JSON_FLAG,
  run: withStore(async ({ store }, { switches }, file) => {
    const entries = entriesOf(file);
    const [credentials, accounts] = await Promise.all([store.listCredentials(), store.listAccounts()]);
    const ids = new Set([
      ...entries.keys(),
      ...[...credentials, ...accounts].map(({ connector }) => connector),
    ]);
    const rows = [...ids].flatMap((id): Record<string, unknown>[] => {
      const row = { connector: id, kind: "credential" };
      const configured = entries.get(id)?.credential !== undefined;
      const missing = file.problems.some(
        ({ path }) => path.slice(0, 3).join() === `connectors,${id},credential`,
      );
      const stored = credentials.find(({ connector }) => connector === id);
      const inVault = stored && {
        ...row,
        state: configured || !entries.has(id) ? "unused" : "set",
        source: "vault",
        by: stored.setBy,
        at: isoTime(stored.setAt),
      };
      return [
        ...(configured ? [{ ...row, state: missing ? "not set" : "set", source: "configuration" }] : []),
        ...(inVault ? [inVault] : configured ? [] : [{ ...row, state: "not set" }]),
        ...accounts
          .filter(({ connector }) => connector === id)
          .map(({ owner, state, connectedBy, connectedAt }) => ({
            connector: id,
            kind: "account",
            caller: owner === DEPLOYMENT ? undefined : owner,
            state: state === "lapsed" ? state : "connected",
            source: "vault",
            by: connectedBy,
            at: isoTime(connectedAt),
          })),
      ];
    });
    printRows(
      rows,
      ["connector", "kind", "caller", "state", "source", "by", "at"],
      switches.json,
      "No connectors.",
    );
  }),
};

const remove: Command = {
  arguments: "<connector>",
  summary: "Forget a stored credential, and the accounts connected with it",
  run: withStore(async (desk, { positionals: [id = ""] }, file) => {
    await removeCredential(desk, id, entriesOf(file).get(id)?.credential !== undefined);
    print(
      `The stored credential of ${id} is removed. It stays valid at the vendor until you revoke it there.`,
    );
  }),
};

const connect: Command = {
  arguments: "<connector>",
  summary: "Connect an OAuth account, or replace the one that is connected",
  flags: { caller: { value: "NAME", help: "Whose account, where each caller has its own (default: yours)" } },
  run: (invocation) =>
    asOperator(invocation, async (gateway, operator) => {
      const {
        positionals: [id = ""],
        flags,
      } = invocation;
      const { url, note } = await connectLink(gateway, operator.name, id, flags.caller);
      print(url);
      if (note) console.error(note);
      return waitForLink(gateway, url);
    }),
};

const disconnect: Command = {
  arguments: "<connector>",
  summary: "Forget a connector's OAuth tokens",
  flags: { caller: { value: "NAME", help: "Only this caller's (default: everyone's)" } },
  run: withStore(async (desk, { positionals: [id = ""], flags }) => {
    const count = await disconnectAccounts(desk, id, flags.caller);
    print(
      `${count === 1 ? "The account is" : `${count} accounts are`} disconnected. To end the app's access too, revoke it at the vendor.`,
    );
  }),
};

export const credentialCommands: Record<string, Command> = {
  "credential set": set,
  "credential list": list,
  "credential test": testCredentials,
  "credential remove": remove,
  "credential connect": connect,
  "credential disconnect": disconnect,
};

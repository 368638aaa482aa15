import type { Check, ConnectorView } from "@connecta/console/api";
import type { Connector } from "@connecta/kit";
import * as z from "zod";
import { accessTo } from "../../access/access-to.ts";
import { unknownConnector } from "../../access/unknown-address.ts";
import {
  connectLink,
  disconnectAccounts,
  parseCredential,
  partsOf,
  removeCredential,
  setInConfiguration,
  storeCredential,
} from "../../operator/credentials.ts";
import { record } from "../../operator/desk.ts";
import { type Asking, acceptTools, unacceptedTools } from "../../operator/server-tools.ts";
import { testCredential } from "../../operator/test-credential.ts";
import type { AccountRecord, CredentialRecord } from "../../store/vault-store.ts";
import { BY_ID, callerOf, type Endpoints, NOTHING, type Visit, word } from "../endpoint.ts";
import { windowOf } from "./activity.ts";

const AS_CALLER = z.strictObject({ id: word, caller: word.optional() });

/** A test is kept with a digest of what was tested, so that it is never shown for another credential or account. */
type KeptCheck = Omit<Check, "at"> & { basis: string };

const checkLabel = (id: string): string => `check\n${id}`;

function basisOf({ keys }: Visit, { id, account, secrets }: Connector, accounts: AccountRecord[]): string {
  const connected = accounts.flatMap(({ connector, connectedAt }) => (connector === id ? connectedAt : []));
  return keys.digest(`check\n${JSON.stringify([account, secrets, connected])}`);
}

function credentialOf(
  { gateway }: Visit,
  connector: Connector,
  stored: CredentialRecord | undefined,
): ConnectorView["credential"] {
  const make = gateway.credentials.makerOf(connector.id);
  if (make === undefined) return { source: connector.secrets.length > 0 ? "configuration" : "none" };
  // One that still waits for a credential has refused the stored one.
  const usable = connector.withCredential === undefined;
  return {
    source: "vault",
    parts: partsOf(make),
    stored: stored && { by: stored.setBy, at: stored.setAt, usable },
  };
}

async function listConnectors(visit: Visit): Promise<ConnectorView[]> {
  const { gateway, store, keys } = visit;
  await gateway.credentials.sync();
  const [credentials, accounts, checks, totals] = await Promise.all([
    store.listCredentials(),
    store.listAccounts(),
    store.listConnectorChecks(),
    store.sumActivity(windowOf("day")),
  ]);
  const views = callerOf(visit).pool.connectors.map(async (connector): Promise<ConnectorView> => {
    const { id, title, purpose, withholding, oauth } = connector;
    const own = <Row extends { connector: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.connector === id);
    const sum = (what: "calls" | "errors"): number =>
      own(totals).reduce((total, row) => total + row[what], 0);
    const [last] = own(checks);
    const { basis, ...check } = last
      ? await keys.open<KeptCheck>(last.sealed, checkLabel(id))
      : ({} as KeptCheck);
    return {
      ...{ id, title, purpose, withholding },
      credential: credentialOf(visit, connector, own(credentials)[0]),
      oauth: oauth && {
        perCaller: oauth.owner === "caller",
        accounts: own(accounts).map(({ owner, state, connectedBy, connectedAt }) => ({
          owner,
          lapsed: state === "lapsed",
          by: connectedBy,
          at: connectedAt,
        })),
      },
      check: last && basis === basisOf(visit, connector, accounts) ? { ...check, at: last.at } : undefined,
      lastDay: { calls: sum("calls"), errors: sum("errors") },
    };
  });
  return Promise.all(views);
}

async function test(visit: Visit, id: string, as: string | undefined): Promise<void> {
  const { gateway, store, keys } = visit;
  const own = callerOf(visit);
  const caller = { ...own, name: as ?? own.name };
  const access = await accessTo(gateway, caller, id);
  const basis = basisOf(visit, access.connector, await store.listAccounts());
  const { result, detail } = await testCredential(gateway, caller, id);
  const check: KeptCheck = { basis, result, detail, caller: as };
  if (result === "ok" || result === "no test") {
    try {
      check.drift = await access.connection.drift?.(gateway.contextFor(caller, access, Date.now()));
    } catch (error) {
      const { code, message } = gateway.explain(error, id);
      [check.result, check.detail] = [code, message];
    }
  }
  await store.keepConnectorCheck(id, await keys.seal(JSON.stringify(check), checkLabel(id)));
}

function askingOf(visit: Visit, { id, caller }: z.output<typeof AS_CALLER>): Asking {
  return { operator: visit.operator, connector: id, caller: caller ?? callerOf(visit).name };
}

export const connectorEndpoints: Endpoints<"connectors"> = {
  connectors: { input: NOTHING, run: listConnectors },
  "connectors/test": { input: AS_CALLER, run: (visit, { id, caller }) => test(visit, id, caller) },
  "connectors/unaccepted": {
    input: AS_CALLER,
    run: (visit, input) => unacceptedTools(visit.gateway, askingOf(visit, input)),
  },
  "connectors/accept": {
    input: AS_CALLER.extend({ tools: z.array(z.strictObject({ tool: word, digest: word })).min(1) }),
    async run(visit, input) {
      await acceptTools(visit.gateway, askingOf(visit, input), input.tools);
      await test(visit, input.id, input.caller);
    },
  },
  "connectors/set-credential": {
    input: z.strictObject({ id: word, credential: z.union([z.string(), z.record(z.string(), z.string())]) }),
    async run(visit, { id, credential }) {
      const { pool } = callerOf(visit);
      const make = visit.gateway.credentials.makerOf(id);
      if (make === undefined)
        throw pool.connectors.some((known) => known.id === id)
          ? setInConfiguration(id)
          : unknownConnector(id, pool);
      await storeCredential(
        visit,
        make,
        typeof credential === "string" ? parseCredential(credential) : credential,
      );
      await visit.gateway.credentials.sync();
    },
  },
  "connectors/remove-credential": {
    input: BY_ID,
    run: (visit, { id }) =>
      removeCredential(
        visit,
        id,
        callerOf(visit).pool.connectors.some((known) => known.id === id) &&
          !visit.gateway.credentials.holds(id),
      ),
  },
  "connectors/connect": {
    input: AS_CALLER,
    async run(visit, { id, caller }) {
      const { url } = await connectLink(visit.gateway, callerOf(visit).name, id, caller);
      await record(visit, "made a link to connect", caller ? `${id} for ${caller}` : id);
      return { url };
    },
  },
  "connectors/disconnect": {
    input: z.strictObject({ id: word, owner: z.string().max(300) }),
    run: async (visit, { id, owner }) => void (await disconnectAccounts(visit, id, owner)),
  },
};

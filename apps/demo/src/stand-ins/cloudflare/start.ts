import { randomBytes } from "node:crypto";
import * as z from "zod";
import { BUSINESS } from "../cast.ts";
import { Random } from "../random.ts";
import { type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { DAY_MS } from "../time.ts";
import { RECORD_FILTERS, Records } from "./dns.ts";
import { ACCOUNT_ID, DOMAINS, MAIN_ZONE_ID } from "./domains.ts";
import { type Filters, lacks, list, ok, Refusal, read } from "./envelope.ts";

type CloudflareStandIn = StandIn & { accountId: string; zoneId: string };

type Route = (request: ReceivedRequest, params: Record<string, string>) => Reply;

const BASE_PATH = "/client/v4";
const YEAR_MS = 365 * DAY_MS;
const ACCOUNT = { id: ACCOUNT_ID, name: BUSINESS.name };

const names = z.array(z.string()).min(1);
const purgeInput = z.union(
  [
    z.strictObject({ purge_everything: z.literal(true) }),
    z.strictObject({ files: z.array(z.union([z.url(), z.looseObject({ url: z.url() })])).min(1) }),
    ...["hosts", "prefixes", "tags"].map((key) => z.strictObject({ [key]: names })),
  ],
  "must have one of purge_everything, files, hosts, prefixes and tags",
);

function routesFor(now: () => number): Record<string, Route> {
  const random = new Random(1);
  const newId = (): string => random.text(32, "0123456789abcdef");
  const time = (): string => new Date(now()).toISOString();
  const created_on = new Date(now() - YEAR_MS).toISOString();
  const account = { ...ACCOUNT, type: "standard", created_on };
  const token = { id: newId(), status: "active" };
  const sites = DOMAINS.map(({ id, name, plan, records: initial }) => {
    const records = new Records(name, newId);
    for (const record of initial) records.create(record, created_on);
    const name_servers = ["ada.ns.example.net", "rex.ns.example.net"];
    const state = { status: "active", paused: false, type: "full", development_mode: 0 };
    return {
      records,
      zone: { id, name, ...state, name_servers, account: ACCOUNT, plan: { name: plan }, created_on },
    };
  });
  const zones = sites.map(({ zone }) => zone);
  const zoneFilters: Filters<(typeof zones)[number]> = {
    name: (zone, value) => zone.name === value.toLowerCase(),
    status: (zone, value) => zone.status === value,
    "account.id": (zone, value) => zone.account.id === value,
  };

  function site(id: string | undefined): (typeof sites)[number] {
    const found = sites.find(({ zone }) => zone.id === id);
    if (found === undefined) throw new Refusal(404, 7003, "There is no such zone.");
    return found;
  }

  return {
    "GET /user/tokens/verify": () => ok(token),
    "GET /accounts": (request) => list([account], request, { name: ({ name }, value) => name === value }, 20),
    "GET /accounts/{id}": (_request, { id }) => {
      if (id !== account.id) throw new Refusal(404, 7003, "There is no such account.");
      return ok(account);
    },
    "GET /zones": (request) => list(zones, request, zoneFilters, 20),
    "GET /zones/{zone}": (_request, { zone }) => ok(site(zone).zone),
    "GET /zones/{zone}/dns_records": (request, { zone }) =>
      list(site(zone).records.all(), request, RECORD_FILTERS, 100),
    "POST /zones/{zone}/dns_records": ({ body }, { zone }) => ok(site(zone).records.create(body, time())),
    "GET /zones/{zone}/dns_records/{id}": ({ path }, { zone, id = "" }) => {
      if (id === "export") throw lacks(`GET ${path}`);
      return ok(site(zone).records.get(id));
    },
    "PUT /zones/{zone}/dns_records/{id}": ({ body }, { zone, id = "" }) =>
      ok(site(zone).records.replace(id, body, time())),
    "PATCH /zones/{zone}/dns_records/{id}": ({ body }, { zone, id = "" }) =>
      ok(site(zone).records.edit(id, body, time())),
    "DELETE /zones/{zone}/dns_records/{id}": (_request, { zone, id = "" }) =>
      ok(site(zone).records.delete(id)),
    "POST /zones/{zone}/purge_cache": ({ body }, { zone }) => {
      const { id } = site(zone).zone;
      read(purgeInput, body, 1012);
      return ok({ id });
    },
  };
}

/** Starts a stand-in for Cloudflare that holds the coffee roaster's domains, in memory. */
export async function startCloudflare({
  now = Date.now,
}: {
  now?: () => number;
} = {}): Promise<CloudflareStandIn> {
  const credential = randomBytes(30).toString("base64url");
  const findRoute = routeTable(routesFor(now));

  function answer(request: ReceivedRequest): Reply {
    const { method, path, headers } = request;
    if (headers.authorization !== `Bearer ${credential}`)
      throw new Refusal(401, 1000, "The API token is not valid.");
    const match = path.startsWith(BASE_PATH) ? findRoute(method, path.slice(BASE_PATH.length)) : undefined;
    if (match !== undefined) return match.route(request, match.params);
    throw lacks(`${method} ${path}. It has token checks, accounts, zones, DNS records and cache purges`);
  }

  const standIn = await serve(credential, (request) => ({
    ...replyOrRefusal(() => answer(request)),
    headers: { "cf-ray": randomBytes(8).toString("hex") },
  }));
  return { ...standIn, accountId: ACCOUNT_ID, zoneId: MAIN_ZONE_ID };
}

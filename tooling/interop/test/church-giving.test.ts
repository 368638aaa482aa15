import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { breeze } from "@connecta/breeze";
import { overflow } from "@connecta/overflow";
import { tithely } from "@connecta/tithely";
import { describe, expect, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";

// A church's chores through the gateway, with the official MCP client, on stand-ins that keep state.

const FUNDS = ["General", "Missions", "Roof"];
const MARCH = { from: "2026-03-01T00:00:00Z", to: "2026-03-31T23:59:59Z" };

/** A gift every three hours from 25 February to 5 April, in amounts that binary fractions cannot hold. */
const makeGifts = () =>
  Array.from({ length: 320 }, (_, n) => ({
    id: String(n + 1).padStart(24, "0"),
    at: new Date(Date.UTC(2026, 1, 25, 1 + 3 * n)).toISOString(),
    fund: FUNDS[n % 3],
    cents: 1010 + ((n * 7919) % 9000),
    refunds: 0,
  }));

const decimal = (cents) => `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, "0")}`;
const seconds = (time) => Date.parse(time) / 1000;

function totalsOf(shares) {
  const totals = {};
  for (const [fund, cents] of shares) totals[fund] = (totals[fund] ?? 0) + cents;
  return totals;
}

const marchTotals = totalsOf(
  makeGifts().flatMap(({ at, fund, cents }) => (at.startsWith("2026-03") ? [[fund, cents]] : [])),
);

/** Takes the refund, then loses the connection before it can say so. */
function refundAndDrop(gift) {
  gift.refunds++;
  return { fault: "drop" };
}

const ADA = { id: "8675309", first_name: "Adaeze", last_name: "Okonkwo" };

function breezeStandIn({ gifts, attendance }, { path, query }) {
  const [person_id, instance_id] = [query.get("person_id"), query.get("instance_id")];
  switch (path) {
    case "/api/people":
      return { json: [{ id: "1", first_name: "Bo", last_name: "Lee" }, ADA] };
    case "/api/people/add":
      return { fault: "drop" };
    case "/api/events":
      return { json: [{ id: "4040", event_id: "4", name: "Sunday school" }] };
    case "/api/events/attendance/add":
      return { json: instance_id === "4040" && attendance.push({ person_id, instance_id }) > 0 };
    case "/api/events/attendance/list":
      return { json: attendance.filter((row) => row.instance_id === instance_id) };
    default: {
      const rows = gifts.filter(
        ({ at }) => at.slice(0, 10) >= query.get("start") && at.slice(0, 10) <= query.get("end"),
      );
      // Each gift is split into two lines.
      const lines = ({ fund, cents }) =>
        [29, cents - 29].map((part) => ({ fund_name: fund, amount: decimal(part) }));
      return { json: rows.map((gift) => ({ id: gift.id, amount: decimal(gift.cents), funds: lines(gift) })) };
    }
  }
}

function overflowStandIn({ gifts }, { method, path, query }) {
  const shown = ({ id, fund, cents, refunds }) => ({
    id,
    amount: cents / 100,
    campaign: { name: fund },
    status: refunds ? "REFUNDED" : "PAID_OUT",
  });
  const gift = gifts.find(({ id }) => id === path.split("/")[4]);
  if (gift) return method === "POST" ? refundAndDrop(gift) : { json: { data: shown(gift) } };
  const [from, to] = ["minimum", "maximum"].map((end) => seconds(query.get(`${end}InitiatedDate`)));
  const rows = gifts.filter(({ at }) => seconds(at) >= from && seconds(at) <= to);
  const [page, limit] = [Number(query.get("page") ?? 1), Number(query.get("limit"))];
  return { json: { data: rows.slice((page - 1) * limit, page * limit).map(shown), totalCount: rows.length } };
}

function tithelyStandIn({ gifts }, { method, path, query }) {
  const shown = ({ fund, cents, refunds }) => ({
    amount: String(cents),
    giving_type: fund,
    charge_status: refunds ? "refunded" : "charged",
  });
  const gift = gifts.find(({ id }) => `ch_${id}` === path.split("/")[4]);
  if (gift)
    return method === "POST"
      ? refundAndDrop(gift)
      : { json: { status: "success", charge_id: `ch_${gift.id}`, object: shown(gift) } };
  const rows = gifts
    .filter(({ at }) => seconds(at) > query.get("created_after") && seconds(at) < query.get("created_before"))
    .map((row) => ({ charge_id: `ch_${row.id}`, ...shown(row) }))
    .reverse();
  const first = rows.findIndex(({ charge_id }) => charge_id === query.get("starting_after")) + 1;
  return { json: { status: "success", data: rows.slice(first, first + Math.min(100, query.get("limit"))) } };
}

async function church(settings = {}) {
  const state = { gifts: makeGifts(), attendance: [] };
  const deployment = await deploy({
    connectors(vendor) {
      vendor.handle((request) => {
        const standIn =
          { v3: overflowStandIn, v1: tithelyStandIn }[request.path.split("/")[2]] ?? breezeStandIn;
        return standIn(state, request);
      });
      const common = { purpose: "Our church", baseUrl: vendor.url };
      return [
        breeze("breeze", { ...common, subdomain: "grace", credential: "9f27c1d04b6e48aa" }),
        overflow("overflow", {
          ...common,
          mode: "sandbox",
          credential: { clientId: "client-5be0c7a1", apiKey: "Xq7LmN2pR9sT4vW6" },
        }),
        tithely("tithely", {
          ...common,
          mode: "sandbox",
          credential: { publicKey: "pub_5be0c7a1d2", privateKey: "pri_yB8dF1hJ3kM5" },
        }),
      ];
    },
    ...settings,
  });
  const sent = (part) => deployment.vendor.requests.filter(({ path }) => path.includes(part));
  return { ...deployment, ...state, sent };
}

describe("at Breeze", () => {
  const WRITE = "breeze.breeze_api_write";
  const checkIn = (instance_id) => ({
    method: "GET",
    path: "/events/attendance/add",
    query: { person_id: ADA.id, instance_id, direction: "in" },
  });

  test("someone is found and checked in by one GET, which call_tool refuses and a retry replays", async () => {
    const { agent, sent } = await church();
    const [found] = (await agent.use("search_tools", { query: "check someone in" })).data.items;
    expect(found).toMatchObject({ address: WRITE, args: { method: "GET", path: "/events/attendance/add" } });
    const person = (await agent.read("breeze.list_people", {})).data.items.find(
      ({ firstName }) => firstName === "Adaeze",
    );
    const [{ instanceId }] = (await agent.read("breeze.list_events", { start: "2026-03-01" })).data.items;
    const args = { ...found.args, query: { person_id: person.id, instance_id: instanceId, direction: "in" } };

    for (const address of [WRITE, "breeze.breeze_api_read"])
      expect((await agent.read(address, args)).error.code).toBe("write_route_required");
    expect(sent("/attendance/add")).toEqual([]);

    const first = await agent.write(WRITE, args);
    expect(first).toEqual({ data: { status: 200, data: true }, write: { id: expect.any(String) } });
    expect(await agent.write(WRITE, args)).toMatchObject({
      data: first.data,
      write: { id: first.write.id, replayed: true },
    });
    expect(sent("/attendance/add")).toMatchObject([{ method: "GET" }]);
    expect((await agent.read("breeze.list_attendance", { instanceId })).data.items).toEqual([
      { personId: ADA.id },
    ]);
  });

  test("a check-in that is refused under HTTP 200 may be tried again", async () => {
    const { agent, sent } = await church();
    for (let attempt = 0; attempt < 2; attempt++)
      expect((await agent.write(WRITE, checkIn("1"))).error.code).toBe("connector_call_failed");
    expect(sent("/attendance/add")).toHaveLength(2);
  });

  test("no address with personal data reaches the log or lies open in the store", async () => {
    const { as, logged, sent, directory } = await church({
      pools: { staff: { tools: ["breeze.*"] }, helpers: { tools: ["breeze.*"], approval: "operator" } },
    });
    const [staff, helper] = [await as("staff"), await as("helpers")];
    const add = () =>
      staff.write("breeze.add_person", { firstName: ADA.first_name, lastName: ADA.last_name });
    expect((await helper.write(WRITE, checkIn("4040"))).error.code).toBe("approval_required");
    expect((await staff.write(WRITE, checkIn("4040"))).data.data).toBe(true);
    for (let attempt = 0; attempt < 2; attempt++)
      expect((await add()).error.code).toBe("write_outcome_unknown");
    expect(sent("/people/add")).toMatchObject([{ url: "/api/people/add?first=Adaeze&last=Okonkwo" }]);

    const stored = readdirSync(directory).map((name) => readFileSync(join(directory, name), "latin1"));
    for (const text of [logged.join("\n"), stored.join("\n")]) {
      expect(text).toContain("GET /events/attendance/add");
      expect(text).not.toMatch(/Adaeze|Okonkwo|8675309|person_id=/);
    }
  });

  test("the nineteenth request of a minute is not sent", async () => {
    const { agent, sent } = await church();
    for (let count = 0; count < 18; count++) await agent.read("breeze.list_people", {});
    expect((await agent.read("breeze.list_people", {})).error.code).toBe("rate_limited");
    expect(sent("/people")).toHaveLength(18);
  });
});

test.each([
  [
    "breeze.list_contributions",
    { start: "2026-03-01", end: "2026-03-31", fields: ["funds"] },
    ({ funds }) => funds.map(({ name, amountInCents }) => [name, amountInCents]),
  ],
  [
    "overflow.list_contributions",
    { minimumInitiatedDate: MARCH.from, maximumInitiatedDate: MARCH.to, statusBucket: ["CONFIRMED"] },
    // Overflow states no unit. This stand-in's is dollars.
    ({ campaign, amount }) => [[campaign.name, Math.round(amount * 100)]],
  ],
  [
    "tithely.list_charges",
    { organizationId: "org_1", createdAfter: MARCH.from, createdBefore: MARCH.to },
    ({ fund, amountInCents }) => [[fund, amountInCents]],
  ],
])("%s totals a month by fund across pages, to the cent", async (address, args, sharesOf) => {
  const { agent } = await church();
  const pages = [];
  for (let page = { hasMore: true }; page.hasMore; ) {
    const { data } = await agent.read(address, { ...args, limit: 100, cursor: page.nextCursor });
    pages.push(data.items);
    page = data.page;
  }
  expect(pages.map(({ length }) => length)).toEqual([100, 100, 48]);
  expect(totalsOf(pages.flat().flatMap(sharesOf))).toEqual(marchTotals);
});

test.each([
  ["overflow", (id) => `/contributions/${id}/initiate-refund`, { data: { status: "REFUNDED" } }],
  ["tithely", (id) => `/refunds/ch_${id}`, { object: { charge_status: "refunded" } }],
])(
  "%s refunds a gift once through a dropped connection, and says how to check",
  async (name, pathOf, refunded) => {
    const { agent, as, gifts } = await church();
    const refund = (caller) =>
      caller.write(`${name}.${name}_api_write`, { method: "POST", path: pathOf(gifts[0].id) });
    const { error } = await refund(agent);
    expect(error).toMatchObject({
      code: "write_outcome_unknown",
      retryable: false,
      uncertainCall: { id: expect.any(String) },
    });
    for (const caller of [agent, await as("bob")])
      expect((await refund(caller)).error).toMatchObject({
        code: error.code,
        uncertainCall: error.uncertainCall,
      });
    expect(gifts[0].refunds).toBe(1);

    const [, address, args] = /call_tool (\S+) (\{.*?\})/.exec(error.message);
    expect((await agent.read(address, JSON.parse(args))).data.data).toMatchObject(refunded);
  },
);

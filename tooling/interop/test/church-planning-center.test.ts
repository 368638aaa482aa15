import { startPlanningCenter } from "@connecta/demo";
import { planningCenter } from "@connecta/planning-center";
import { expect, onTestFinished, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";

// A Wednesday, at noon in the church's Arizona.
const NOW = Date.parse("2026-04-15T19:00:00Z");

async function office(overrides = {}) {
  const church = await startPlanningCenter({ now: () => NOW });
  onTestFinished(() => church.close());
  const options = { purpose: "Our church", credential: church.credential, baseUrl: church.url, ...overrides };
  const { agent } = await deploy({ connectors: () => [planningCenter("church", options)] });
  async function read(tool, args = {}) {
    const { data, error } = await agent.read(`church.${tool}`, args);
    expect(error).toBeUndefined();
    return data;
  }
  return { church, agent, read };
}

test("an agent finds a person and adds a note, once however often it asks", async () => {
  const { church, agent, read } = await office();
  const found = await agent.use("search_tools", { query: "add a note to a person" });
  expect(found.data.items[0].address).toBe("church.add_person_note");

  const { items: people } = await read("search_people", { query: "lucia ramirez" });
  expect(people).toMatchObject([{ name: "Lucía Ramírez", email: "lucia.ramirez@example.com" }]);
  const categories = await read("pco_api_read", {
    path: "/people/v2/note_categories",
    query: { "where[name]": "Pastoral Care" },
    fields: ["data.id"],
  });
  const args = {
    personId: people[0].id,
    categoryId: categories.data.data[0].id,
    note: 'Said "gracias" & <b>smiled</b>.',
  };

  const first = await agent.write("church.add_person_note", args);
  const again = await agent.write("church.add_person_note", args);
  expect(again).toEqual({
    data: first.data,
    write: expect.objectContaining({ id: first.write.id, replayed: true }),
  });
  expect(church.requests.filter(({ method }) => method === "POST")).toHaveLength(1);
  expect((await read("list_person_notes", { personId: args.personId })).items).toEqual([
    {
      id: first.data.id,
      note: args.note,
      category: "Pastoral Care",
      author: "Ruth Okafor",
      created_at: "2026-04-15T19:00:00Z",
    },
  ]);
});

test("an agent gets next Sunday's plan with its team, and schedules a greeter", async () => {
  const { agent, read } = await office();
  const serviceTypeId = (await read("list_service_types")).items[0].id;
  const [next] = (await read("list_plans", { serviceTypeId, limit: 1 })).items;
  const where = { serviceTypeId, planId: next.id };

  const plan = await read("get_plan", where);
  expect(plan).toMatchObject({ dates: "April 19, 2026", times: [{ starts_at: "2026-04-19T17:00:00Z" }] });
  expect(plan.items.map(({ item_type }) => item_type)).toEqual(["item", "song", "song", "item", "item"]);
  expect(plan.teamMembers.map(({ team, team_position_name }) => `${team}: ${team_position_name}`)).toEqual([
    "Band: Worship Leader",
    "Band: Keys",
    "Band: Drums",
    "Tech: Sound",
    "Tech: Slides",
    "Welcome: Greeter",
  ]);
  const [drummer] = plan.teamMembers.slice(2);
  expect((await read("get_person", { personId: drummer.person_id })).name).toBe(drummer.name);

  const [welcome] = (await read("list_teams", { name: "Welcome" })).items;
  const [hannah] = (await read("search_people", { query: "hannah.park@example.com" })).items;
  const place = { personId: hannah.id, teamId: welcome.id, position: welcome.positions[0] };
  await agent.write("church.schedule_plan_person", { ...where, ...place });
  expect((await read("get_plan", where)).teamMembers.slice(6)).toMatchObject([
    { name: "Hannah Park", team: "Welcome", team_position_name: "Greeter", status: "U" },
  ]);
});

/** March's giving by fund, from every gift that the stand-in has: none of its filters, and nothing of Connecta's. */
async function marchInTheBooks({ url, credential }) {
  const headers = { authorization: `Basic ${btoa(`${credential.appId}:${credential.secret}`)}` };
  const monthOf = new Intl.DateTimeFormat("en-US", { month: "long", timeZone: "America/Phoenix" });
  const totals = {};
  for (let next = { offset: 0 }; next; ) {
    const query = `include=designations.fund&per_page=100&offset=${next.offset}`;
    const { data, included, meta } = await (
      await fetch(`${url}/giving/v2/donations?${query}`, { headers })
    ).json();
    const follow = (link) => included.find(({ type, id }) => type === link.type && id === link.id);
    for (const { attributes, relationships } of data) {
      if (monthOf.format(new Date(attributes.received_at)) !== "March") continue;
      if (attributes.payment_status !== "succeeded" || attributes.refunded) continue;
      for (const part of relationships.designations.data.map(follow)) {
        const fund = follow(part.relationships.fund.data).attributes.name;
        totals[fund] = (totals[fund] ?? 0) + part.attributes.amount_cents;
      }
    }
    next = meta.next;
  }
  return totals;
}

test("an agent totals a month's giving by fund across pages, exact to the cent", async () => {
  const { church, read } = await office();
  const march = {
    receivedAfter: "2026-03-01T00:00:00-07:00",
    receivedBefore: "2026-04-01T00:00:00-07:00",
    limit: 50,
  };
  const pages = [await read("list_donations", march)];
  while (pages.at(-1).page.hasMore)
    pages.push(await read("list_donations", { ...march, cursor: pages.at(-1).page.nextCursor }));
  const gifts = pages.flatMap(({ items }) => items);

  const totals = {};
  for (const { fund, amount_cents } of gifts
    .filter(({ refunded }) => !refunded)
    .flatMap((gift) => gift.designations))
    totals[fund] = (totals[fund] ?? 0) + amount_cents;
  expect(totals).toEqual(await marchInTheBooks(church));
  expect(Object.keys(totals).sort()).toEqual(["Benevolence", "Building", "General", "Missions"]);

  // The month holds each thing that could make a total wrong.
  expect(pages.length).toBeGreaterThan(2);
  expect(gifts).toHaveLength(pages[0].page.total);
  expect(gifts.some(({ refunded }) => refunded)).toBe(true);
  expect(gifts.some(({ designations }) => designations.length > 1)).toBe(true);
  expect((await read("list_donations", { ...march, includeUnsettled: true })).page.total).toBeGreaterThan(
    gifts.length,
  );
});

test("a child's medical notes do not reach the agent", async () => {
  const { read } = await office();
  const { data } = await read("pco_api_read", { path: "/people/v2/people", query: { "where[child]": true } });
  expect(new Set(data.data.map(({ attributes }) => attributes.medical_notes))).toEqual(
    new Set(["[redacted]"]),
  );
});

test("the stand-in says what it lacks, and refuses another token", async () => {
  const { agent } = await office();
  expect((await agent.read("church.list_groups", {})).error.message).toContain(
    "stand-in for Planning Center lacks GET /groups/v2/groups",
  );
  const admins = { path: "/people/v2/people", query: { filter: "admins" } };
  expect((await agent.read("church.pco_api_read", admins)).error.message).toContain(
    "lacks the filter admins",
  );

  const stranger = await office({ credential: { appId: "someone-else", secret: "not-the-secret" } });
  expect((await stranger.agent.read("church.get_me", {})).error.code).toBe("auth_required");
});

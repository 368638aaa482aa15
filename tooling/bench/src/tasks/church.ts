import assert from "node:assert/strict";
import { first, named } from "./agent.ts";
import type { Task } from "./task.ts";

const DAY = 86_400_000;

export const servingSunday: Task = {
  request: "Who is serving at church next Sunday?",
  async run(agent) {
    const [getPlan] = await agent.find({ query: "who is serving next Sunday" }, "church.get_plan");
    // Each tool's summary names the one that gives its ids.
    const [listPlans] = await agent.find({ query: "list_plans", connector: "church" }, "church.list_plans");
    const types = await agent.read<{ items: { id: string; name: string }[] }>(
      named("church.list_service_types"),
    );
    const serviceTypeId = first(types.items, ({ name }) => name.includes("Sunday")).id;
    const plans = await agent.read<{ items: { id: string; sort_date: string }[] }>(listPlans, {
      serviceTypeId,
      limit: 1,
    });
    const plan = first(plans.items);
    const { teamMembers } = await agent.read<{ teamMembers: { name: string; team_position_name: string }[] }>(
      getPlan,
      {
        serviceTypeId,
        planId: plan.id,
      },
    );

    const date = new Date(plan.sort_date);
    assert.equal(date.getUTCDay(), 0);
    // sort_date is a wall-clock time, so it may be some hours off either way.
    assert.ok(
      Math.abs(date.getTime() - Date.now() - 3.5 * DAY) < 4.5 * DAY,
      `${plan.sort_date} is not next Sunday.`,
    );
    assert.deepEqual(
      teamMembers.filter(({ name }) => name).map((member) => member.team_position_name),
      ["Worship Leader", "Keys", "Drums", "Sound", "Slides", "Greeter"],
    );
  },
};

/** The first moments of last month and of this one, in a time zone. */
function lastMonth(timeZone: string): [string, string] {
  const [year = 0, month = 0] = new Date().toLocaleDateString("sv", { timeZone }).split("-").map(Number);
  const start = (monthIndex: number): string => {
    const day = new Date(Date.UTC(year, monthIndex, 1));
    const offset = day.toLocaleString("en", { timeZone, timeZoneName: "longOffset" }).split("GMT")[1];
    return day.toISOString().replace(".000Z", offset || "Z");
  };
  return [start(month - 2), start(month - 1)];
}

export const givingByFund: Task = {
  request: "Last month's giving by fund, to the cent",
  async run(agent, auditor) {
    const [donations] = await agent.find({ query: "giving by fund last month" }, "church.list_donations");
    const me = await agent.read<{ time_zone: string }>(named("church.get_me"));
    const [receivedAfter, receivedBefore] = lastMonth(me.time_zone);
    // One row shows the shape that the program will read.
    await agent.read(donations, { limit: 1 });
    const { result } = await agent.execute<Record<string, number>>(`
      const cents = {};
      for await (const {items} of connecta.pages("${donations.address}", {receivedAfter: "${receivedAfter}", receivedBefore: "${receivedBefore}", limit: 100}))
        for (const gift of items) if (!gift.refunded) for (const d of gift.designations) cents[d.fund] = (cents[d.fund] ?? 0) + d.amount_cents;
      return cents;`);

    // The same sums by another road: the vendor's own records, unfiltered, and none of the named tool's code.
    const audit = await auditor.execute<Record<string, number>>(`
      const cents = {}, read = "church.pco_api_read";
      const funds = (await connecta.call(read, {method: "GET", path: "/giving/v2/funds"})).data.data.data;
      for await (const {data} of connecta.pages(read, {method: "GET", path: "/giving/v2/donations", query: {per_page: 100, include: ["designations"]}}))
        for (const {attributes: gift, relationships} of data.data) {
          const time = Date.parse(gift.received_at);
          if (gift.refunded || gift.payment_status !== "succeeded" || time < ${Date.parse(receivedAfter)} || time >= ${Date.parse(receivedBefore)}) continue;
          for (const {id} of relationships.designations.data) {
            const part = data.included.find((record) => record.id === id);
            const {name} = funds.find((fund) => fund.id === part.relationships.fund.data.id).attributes;
            cents[name] = (cents[name] ?? 0) + part.attributes.amount_cents;
          }
        }
      return cents;`);
    assert.deepEqual(Object.keys(result).sort(), ["Benevolence", "Building", "General", "Missions"]);
    assert.deepEqual(result, audit.result);
  },
};

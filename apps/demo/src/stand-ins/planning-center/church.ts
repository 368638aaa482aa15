import { spell } from "../cast.ts";
import type { Random } from "../random.ts";
import { DAY_MS, HOUR_MS, timestamp } from "../time.ts";
import { attach, type Records, type Row } from "./records.ts";

const WEEK_MS = 7 * DAY_MS;
/** The church is in Arizona, whose clocks never change. */
const UTC_OFFSET = -7 * HOUR_MS;

const FAMILIES: Record<string, string[]> = {
  Okafor: ["Ruth", "Daniel", "Ada"],
  Lindqvist: ["Marta", "Erik", "Nils"],
  Ramírez: ["Lucía", "Tomás", "Inés"],
  Whitfield: ["Grace", "Harold"],
  Nakamura: ["Emi", "Paul", "Ken"],
  "O'Dell": ["Siobhan", "Martin"],
  Abernathy: ["Joy", "Caleb", "Micah"],
  Park: ["Hannah", "Joon"],
  Delacroix: ["Simone", "André"],
  Mwangi: ["Esther", "Samuel", "Zawadi"],
  Kowalski: ["Anna", "Peter"],
  Tran: ["Linh", "David"],
};
const TEAMS: Record<string, string[]> = {
  Band: ["Worship Leader", "Keys", "Drums"],
  Tech: ["Sound", "Slides"],
  Welcome: ["Greeter"],
};
const HYMNS = ["Be Thou My Vision", "Amazing Grace", "Come Thou Fount", "It Is Well", "Holy, Holy, Holy"];
const SERMONS = ["The Sower", "The Lost Coin", "The Good Samaritan", "The Mustard Seed", "The Two Builders"];

function addPeople(records: Records, now: number): Row[] {
  const organization = records.add("Organization", {
    name: "Juniper Wash Community Church",
    time_zone: "America/Phoenix",
  });
  const created_at = timestamp(now - 400 * DAY_MS);
  for (const [last_name, names] of Object.entries(FAMILIES)) {
    const household = records.add("Household", {
      name: `${last_name} Household`,
      member_count: names.length,
    });
    for (const [place, first_name] of names.entries()) {
      const name = `${first_name} ${last_name}`;
      const child = place > 1;
      const medical_notes = child ? "Peanut allergy" : null;
      const person = records.add(
        "Person",
        {
          name,
          first_name,
          last_name,
          child,
          status: "active",
          membership: "Member",
          medical_notes,
          created_at,
        },
        { organization, households: [household] },
      );
      if (child) continue;
      const address = `${spell(name, ".")}@example.com`;
      const number = `(520) 555-01${String(records.all("Person").length).padStart(2, "0")}`;
      attach(person, "emails", records.add("Email", { address, location: "Home", primary: true }));
      attach(
        person,
        "phone_numbers",
        records.add("PhoneNumber", { number, location: "Mobile", primary: true }),
      );
    }
  }
  const adults = records.all("Person").filter(({ attributes }) => !attributes.child);
  const [general, care] = ["General", "Pastoral Care"].map((name) => records.add("NoteCategory", { name }));
  const notes = [
    [adults[6], care, "Recovering from knee surgery. Would welcome a visit."],
    [adults[14], general, "Asked about joining the welcome team."],
  ] as [Row, Row, string][];
  for (const [person, note_category, note] of notes) {
    const related = { person, note_category, created_by: adults[0] as Row };
    attach(person, "notes", records.add("Note", { note, created_at: timestamp(now - 9 * DAY_MS) }, related));
  }
  return adults;
}

/** `sunday` is midnight on the church's clock, written as if it were UTC. */
function addPlan(
  records: Records,
  random: Random,
  service_type: Row,
  sunday: number,
  volunteers: Row[],
): void {
  const week = Math.floor(sunday / WEEK_MS);
  const title = SERMONS[week % SERMONS.length] as string;
  const order: [string, string, number][] = [
    ["Welcome", "item", 180],
    [HYMNS[week % HYMNS.length] as string, "song", 270],
    [HYMNS[(week + 2) % HYMNS.length] as string, "song", 240],
    [`Sermon: ${title}`, "item", 1800],
    ["Benediction", "item", 120],
  ];
  const plan = records.add("Plan", { title, series_title: "Parables" }, { service_type });
  attach(service_type, "plans", plan);
  const start = sunday + 10 * HOUR_MS - UTC_OFFSET;
  const time = { time_type: "service", starts_at: timestamp(start), ends_at: timestamp(start + HOUR_MS) };
  attach(plan, "plan_times", records.add("PlanTime", time));
  for (const [index, [name, item_type, length]] of order.entries()) {
    const key_name = item_type === "song" ? random.pick("DEG") : null;
    attach(
      plan,
      "items",
      records.add("Item", { title: name, item_type, length, key_name, sequence: index + 1 }),
    );
  }
  let turn = week * 7;
  for (const team of records.all("Team")) {
    for (const team_position_name of TEAMS[String(team.attributes.name)] ?? []) {
      const person = volunteers[turn++ % volunteers.length] as Row;
      const attributes = { name: person.attributes.name, team_position_name, status: random.pick("CCCCU") };
      attach(plan, "team_members", records.add("PlanPerson", attributes, { person, team }));
    }
  }
  Object.assign(plan.attributes, {
    dates: new Date(sunday).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" }),
    sort_date: timestamp(sunday + 10 * HOUR_MS),
    total_length: order.reduce((sum, [, , length]) => sum + length, 0),
    plan_people_count: turn - week * 7,
    needed_positions_count: 0,
  });
}

function addGift(records: Records, random: Random, person: Row, time: number): void {
  const [general, ...others] = records.all("Fund") as [Row, ...Row[]];
  const online = random.int(0, 2) > 0;
  const funds =
    random.int(0, 3) === 0 ? [general, random.pick(others)] : [random.pick([general, general, ...others])];
  const designations = funds.map((fund) =>
    records.add("Designation", { amount_cents: random.int(1000, 40_000), amount_currency: "USD" }, { fund }),
  );
  const amount_cents = designations.reduce((sum, { attributes }) => sum + Number(attributes.amount_cents), 0);
  const payment_status = online && random.int(0, 14) === 0 ? "failed" : "succeeded";
  records.add(
    "Donation",
    {
      amount_cents,
      amount_currency: "USD",
      fee_cents: online ? -Math.round(amount_cents * 0.0215 + 30) : 0,
      payment_method: online ? "card" : "check",
      payment_last4: online ? random.text(4, "0123456789") : null,
      payment_status,
      refunded: payment_status === "succeeded" && random.int(0, 24) === 0,
      received_at: timestamp(time),
      created_at: timestamp(time),
    },
    { person, designations },
  );
}

export const wallClock = (now: number): number => now + UTC_OFFSET;

/** A made-up church: a dozen families, two months of Sunday plans around today, and four months of giving. */
export function foundChurch(records: Records, random: Random, now: number): void {
  const adults = addPeople(records, now);
  const today = Math.floor(wallClock(now) / DAY_MS) * DAY_MS;

  const service_type = records.add("ServiceType", {
    name: "Sunday Morning",
    frequency: "Weekly",
    sequence: 1,
  });
  for (const [name, positions] of Object.entries(TEAMS)) {
    const team_positions = positions.map((position) => records.add("TeamPosition", { name: position }));
    records.add("Team", { name }, { service_type, team_positions });
  }
  const lastSunday = today - new Date(today).getUTCDay() * DAY_MS;
  for (let week = -3; week <= 4; week++)
    addPlan(records, random, service_type, lastSunday + week * WEEK_MS, adults);

  for (const [index, name] of ["General", "Missions", "Building", "Benevolence"].entries())
    records.add("Fund", { name, ledger_code: `4${index}00`, visibility: "everywhere", default: index === 0 });
  for (let day = today - 125 * DAY_MS; day < today; day += DAY_MS) {
    const gifts = new Date(day).getUTCDay() === 0 ? random.int(14, 20) : random.int(1, 3);
    for (let gift = 0; gift < gifts; gift++)
      addGift(records, random, random.pick(adults), day - UTC_OFFSET + random.int(7 * 60, 23 * 60) * 60_000);
  }
}

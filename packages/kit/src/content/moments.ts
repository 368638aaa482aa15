import * as z from "zod";
import { invalidArgs } from "../errors.ts";

const DAY_MS = 86_400_000;
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:T((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
  } catch {
    return false;
  }
  // Intl also takes offsets, and abbreviations that each name several zones, such as IST.
  return name === "UTC" || name.includes("/");
}

export const timeZone = z.string().refine(isTimeZone, "must be an IANA name such as Europe/Paris, or UTC");

// Zod's own ISO types would put a pattern of several hundred characters into each tool's schema.
const inFormat = (format: z.ZodType, problem: string): z.ZodString =>
  z.string().refine((value) => format.safeParse(value).success, problem);

export const isoDay = inFormat(z.iso.date(), "must be a date as YYYY-MM-DD");

/** A day alone would leave its time zone, and which end of it is meant, to the vendor. */
export const isoTime = (offset = "its UTC offset"): z.ZodString =>
  inFormat(
    z.iso.datetime({ offset: true }),
    `must be a time with ${offset}, such as 2026-03-01T00:00:00-06:00`,
  );

export interface Moment {
  kind: "date" | "local" | "instant";
  /** RFC 3339, which needs the seconds. */
  text: string;
  /** Comparable between moments of one kind. */
  ms: number;
}

const dayOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export function momentOf(name: string, given: string): Moment {
  const [, day, clock, seconds = ":00", offset] = MOMENT.exec(given) ?? [];
  const text = clock === undefined ? given : `${day}T${clock}${seconds}${offset ?? ""}`;
  const kind = clock === undefined ? "date" : offset === undefined ? "local" : "instant";
  const ms = Date.parse(kind === "local" ? `${text}Z` : text);
  // Date.parse rolls 30 February over into March.
  if (day !== undefined && !Number.isNaN(ms) && dayOf(Date.parse(day)) === day) return { kind, text, ms };
  throw invalidArgs(
    `${name} must be a real date or time: 2027-03-01, 2027-03-01T09:00 or 2027-03-01T09:00-05:00.`,
  );
}

/** The bounds of a search. Each needs an offset, whatever the time zone. `names` are the tool's own for them. */
export function windowOf(
  bounds: { timeMin?: string; timeMax?: string },
  names: readonly [min: string, max: string] = ["timeMin", "timeMax"],
): { timeMin?: string; timeMax?: string } {
  const [min, max] = names.map((name, index) => {
    const given = index === 0 ? bounds.timeMin : bounds.timeMax;
    const moment = given === undefined ? undefined : momentOf(name, given);
    if (moment === undefined || moment.kind === "instant") return moment;
    throw invalidArgs(
      `${name} needs a time and an offset, as in 2027-03-01T00:00-05:00 or 2027-03-01T00:00Z.`,
    );
  });
  if (min && max && max.ms <= min.ms) throw invalidArgs(`${names[1]} must be after ${names[0]}.`);
  return { timeMin: min?.text, timeMax: max?.text };
}

/** An event's start and its exclusive end, which are of one kind. */
export function momentsOf(given: { start: string; end?: string; timeZone?: string }): {
  start: Moment;
  end: Moment;
} {
  const start = momentOf("start", given.start);
  if (start.kind !== "date" && given.end === undefined)
    throw invalidArgs("end is required when start has a time.");
  const end = momentOf("end", given.end ?? dayOf(start.ms + DAY_MS));
  if (start.kind !== end.kind)
    throw invalidArgs("start and end must be alike: two dates, two times with an offset, or two without.");
  if (start.kind === "date") {
    if (end.ms > start.ms) return { start, end };
    throw invalidArgs(`end is the day after the last: ${dayOf(start.ms + DAY_MS)} for this one day.`);
  }
  if (end.ms < start.ms) throw invalidArgs("end must not be before start.");
  if (given.timeZone === undefined && start.kind === "local")
    throw invalidArgs("A time without an offset needs timeZone, such as Europe/Paris.");
  return { start, end };
}

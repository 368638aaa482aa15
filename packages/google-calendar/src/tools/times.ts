import { invalidArgs, type JsonObject } from "@connecta/kit";
import { momentsOf } from "@connecta/kit/content";

/** An event's start and end as Google takes them. */
export function spanOf(given: { start: string; end?: string; timeZone?: string; recurrence?: string[] }): {
  start: JsonObject;
  end: JsonObject;
} {
  const { timeZone, recurrence } = given;
  const { start, end } = momentsOf(given);
  if (start.kind === "date") return { start: { date: start.text }, end: { date: end.text } };
  if (timeZone === undefined && recurrence?.length)
    throw invalidArgs("A recurring event needs timeZone, so that it keeps its hour across daylight saving.");
  return { start: { dateTime: start.text, timeZone }, end: { dateTime: end.text, timeZone } };
}

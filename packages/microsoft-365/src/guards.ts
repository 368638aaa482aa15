import { invalidArgs, isObject, type Lookup, type VendorRequest, valueAt } from "@connecta/kit";

// Outlook mails a meeting's attendees by itself. That needs no Mail.Send, and no parameter turns it off.

export const NEEDS_ALLOW_SEND =
  "This connector sends nothing unless the operator sets allowSend. A person can send a draft.";

const ANSWER = /^POST \/me\/events\/.*\/(?:accept|decline|tentativelyAccept)$/;
const CHANGE = /^(?:PATCH|DELETE) \/me\/events\/|^POST \/me\/events\/.*\/attachments$/;
/** What is the user's own on a meeting, so that a change to it is told to no one. */
const PERSONAL = new Set(["categories", "isReminderOn", "reminderMinutesBeforeStart"]);

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** For a connector that may not send: refuses the calendar writes that would. */
async function refuseSending(request: VendorRequest, lookup: Lookup): Promise<void> {
  const { operation, params } = request;
  const body = isObject(request.body) ? request.body : {};
  if (ANSWER.test(operation) && (body.sendResponse !== false || body.proposedNewTime != null))
    throw invalidArgs(
      `An answer mails the organizer: set sendResponse to false, and propose no time. ${NEEDS_ALLOW_SEND}`,
    );
  if (body.attendees != null && !isEmptyList(body.attendees))
    throw invalidArgs(`Outlook mails an invitation to every attendee: leave them out. ${NEEDS_ALLOW_SEND}`);
  // A room with an address is a mailbox, which can be invited like a person.
  if ([body.location, body.locations].flat().some((place) => valueAt(place, "locationEmailAddress")))
    throw invalidArgs(`Outlook may mail a location's address: give its name alone. ${NEEDS_ALLOW_SEND}`);
  if (!CHANGE.test(operation)) return;
  if (operation.startsWith("PATCH") && Object.keys(body).every((key) => PERSONAL.has(key))) return;
  const { data } = await lookup({
    operation: "GET /me/events/{event-id}",
    params: { "event-id": params["event-id"] ?? "" },
    query: { $select: ["attendees", "isOrganizer"] },
  });
  if (!isEmptyList(valueAt(data, "attendees")) || valueAt(data, "isOrganizer") !== true)
    throw invalidArgs(
      `This event may have other people in it, and Outlook would mail them. ${NEEDS_ALLOW_SEND}`,
    );
}

/** The index has nothing outside /me. This says so, for the paths that Graph's documentation leads an agent to. */
export function confine(path: string): string {
  const own = path.replace(/^\/v1\.0(?=\/)/, "");
  if (/^\/(?:\$|%24)batch\b/i.test(own))
    throw invalidArgs("$batch is not offered. Make each request by itself.");
  if (/^\/(?:users|groups|sites|drives?|shares|chats|teams)\b/i.test(own))
    throw invalidArgs(
      "Only one user's mail, calendar, files, tasks and contacts are offered. Paths start with /me, and files with /me/drive.",
    );
  return own;
}

export function check(request: VendorRequest, lookup: Lookup, allowSend: boolean): void | Promise<void> {
  // The search words stand between quotes in the path, where OData doubles a quote.
  if (request.params.q !== undefined) request.params.q = request.params.q.replaceAll("'", "''");
  if (!allowSend && request.effect === "write") return refuseSending(request, lookup);
}

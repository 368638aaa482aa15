import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleCalendarOptions, optionsSchema } from "./options.ts";

export { type GoogleCalendarOptions, optionsSchema };

export function googleCalendar(id: string, options: GoogleCalendarOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-calendar",
    title: "Google Calendar",
    summary: "Google Calendar: time zones, all-day and recurring events, guests and free time.",
    optionsSchema,
    scopes: { readOnly: ["calendar.readonly"], readWrite: ["calendar.readonly", "calendar.events"] },
    load: async () => (await import("./vendor.ts")).calendarApi(),
  });
}

export default googleCalendar;

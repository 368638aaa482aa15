import { isObject, REDACTED, type Reshape, type Route, type SecretRules } from "@connecta/kit";

export const secrets: SecretRules = {
  anywhere: ["embed_key"],
  // A feed's address opens the whole calendar without a key. Elsewhere, `address` is a street or an email.
  operations: { "GET /events/calendars/list": ["address"] },
  // The same address, pasted into a description or escaped inside JSON text.
  patterns: [/breezechms\.com\\*\/events\\*\/(?:feed|embed)\\*\/(?:\\*\/|[^\s"'<>\\])+/],
};

/** The log keeps a changed record as JSON text, where no rule by key can reach a calendar's embed key. */
const withoutCalendars: Reshape = (data, { request }) => {
  if (!String(request.query.action).toLowerCase().includes("calendar")) return data;
  for (const entry of [data].flat().filter(isObject)) {
    for (const key of ["object_json", "details"])
      if (entry[key] && JSON.stringify(entry[key]).match(/[a-z]/i)) entry[key] = REDACTED;
  }
  return data;
};

export function reshape({ path }: Route): Reshape | undefined {
  return path === "/account/list_log" ? withoutCalendars : undefined;
}

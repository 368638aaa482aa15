import { ACCOUNT, KV_VALUE, R2_OBJECT, SCRIPT, ZONE } from "./operations.ts";
import type { Scope } from "./options.ts";
import { describePin } from "./pin/pin.ts";

function idNote(kind: "account" | "zone", id: string | undefined): string {
  return id === undefined
    ? `Paths take the ${kind}'s id, never its name. list_${kind}s finds it.`
    : `Leave {${kind}_id} in a path as it is to mean the default ${kind}, ${id}.`;
}

export function guide({ accountId, zoneId, pin }: Scope): string[] {
  const pinned =
    pin &&
    `Pinned to ${describePin(pin)}. Anything else is refused or left out of lists, so a page can be empty and still have more.`;
  return [
    ...(pinned ? [pinned] : []),
    idNote("account", accountId),
    idNote("zone", zoneId),
    'Replies are Cloudflare\'s envelope: the record or the rows are in data.result, so select with fields: ["result.id", "result.name"].',
    "To continue a list, repeat the call with page.nextCursor as cursor. A reply without page keeps Cloudflare's own paging parameters.",
    `GET ${ZONE}/dns_records filters by query.type and query.name: {exact}, with the whole name. A ttl of 1 is automatic.`,
    "PATCH changes the fields given. PUT replaces the whole record, and a PUT of a ruleset replaces all of its rules.",
    "Write a slash in a KV or R2 key as %2F. A stored JSON value comes back parsed, and any other as text or base64.",
    `PUT ${KV_VALUE} takes body: {value, metadata?}.`,
    `PUT ${R2_OBJECT} takes body: {text or base64, contentType}.`,
    `PUT ${SCRIPT} deploys at once: body: {metadata: {main_module: "w.js"}, files: [{filename: "w.js", contentType: "application/javascript+module", text}]}.`,
    `POST ${ACCOUNT}/d1/database/{database_id}/query is a write, even for a SELECT.`,
    'graphql_query has the traffic figures: { viewer { zones(filter: {zoneTag: "…"}) { httpRequests1dGroups(limit: 7, filter: {date_geq: "…"}) { sum { requests } } } } }. A tag is an id.',
    "Past 1,200 requests in five minutes, Cloudflare blocks the credential for five minutes. Ask for larger pages.",
    "Tokens, keys, passwords, secret bindings, invoice links and signed links read [redacted], also when just created. A person must create those in the dashboard to have them.",
  ];
}

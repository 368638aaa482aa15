import { isObject, type JsonObject, REDACTED, type SecretRules } from "@connecta/kit";
import type { Settings } from "./options.ts";

/** Each opens something without a login. No option returns them. */
const SECRET_KEYS = [
  "access_token",
  "refresh_token",
  "calendar_ical",
  "confirmation_code",
  "detail_url",
  "payment_url",
];
const FILES = { File: ["url"], EventFile: ["url"], SearchFile: ["url"], ServicePlanItemFile: ["url"] };
const FILE_KEYS = ["file_name", "file_size", "mime_type", "doc_id"];

// By key where that is safe, since the description leaves many nested objects undeclared.
const SENSITIVE_KEYS = [
  "allergies",
  "barcode",
  "prayer_requests",
  "people_information",
  "note",
  "notes",
  "baptized_note",
  "denied_status_reason",
  "giving_number",
  "last_giving_date",
  "date_anyone_run_giving_statement",
  "date_family_run_giving_statement",
  "refunds_total",
  "unrefunded_amount",
];

const SENSITIVE_SCHEMAS = {
  BackgroundCheck: ["status", "package_name", "package_slug"],
  Pledge: ["pledged", "paid", "expected", "total", "coa.amount"],
  ScheduledGift: ["total", "remaining", "merchant", "splits.coa.amount"],
};

export const withheldKeys = ({ sensitiveFields }: Settings): string[] =>
  sensitiveFields === "return" ? SECRET_KEYS : [...SECRET_KEYS, ...SENSITIVE_KEYS];

export function secrets(settings: Settings): SecretRules {
  const anywhere = withheldKeys(settings);
  if (settings.sensitiveFields === "return") return { anywhere, schemas: FILES };
  return {
    anywhere,
    schemas: { ...FILES, ...SENSITIVE_SCHEMAS },
    // A profile's history repeats each changed field's value, under these names.
    operations: { "GET /individuals/{id}/history": ["changeset.previous", "changeset.updated"] },
  };
}

function isGivingEntry({ category, type, context }: JsonObject): boolean {
  const kinds = [category, type, isObject(context) ? context.type : undefined];
  return kinds.some(
    (kind) => typeof kind === "string" && /giv|gift|pledge|financ|transaction|refund/i.test(kind),
  );
}

/** Withholds what only an object's other keys give away: a file's address, and the words of a gift on a timeline. */
export function withholdByShape(value: unknown, givingToo: boolean): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isObject(value)) {
    const hidden = [
      ...(FILE_KEYS.some((key) => key in value) ? ["url"] : []),
      ...(givingToo && isGivingEntry(value) ? ["name", "description", "subtext"] : []),
    ];
    for (const key of hidden) if (typeof value[key] === "string") value[key] = REDACTED;
  }
  for (const inner of Object.values(value)) withholdByShape(inner, givingToo);
  return value;
}

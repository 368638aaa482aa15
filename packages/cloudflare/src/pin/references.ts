import { isObject } from "@connecta/kit";

/** A place in a request that names an account, a zone or something above them. */
export interface Reference {
  kind: "account" | "zone" | "zone name" | "organization";
  id: string;
  where: string;
}

const KINDS: [RegExp, Reference["kind"]][] = [
  [/^accounts?$|account_?(?:id|tag)(?:s|_in)?$/i, "account"],
  [/^zones?$|zone_?(?:id|tag)(?:s|_in)?$/i, "zone"],
  [/^zone_name$/, "zone name"],
  [/^organization_id$/, "organization"],
];

/** How token and member policies name what they cover, as a key or a value. */
const RESOURCE = /^com\.cloudflare\.api\.account\.(zone\.)?(.+)$/;

function idsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(idsIn);
  if (isObject(value)) return idsIn(value.id);
  return value == null || value === "" || typeof value === "boolean" ? [] : [String(value)];
}

/** Every reference in a value, at any depth. They are found by name, so that a new operation is covered too. */
export function* referencesIn(value: unknown, where: string): Generator<Reference> {
  if (typeof value === "string") {
    const [, zone, id] = RESOURCE.exec(value) ?? [];
    if (id !== undefined) yield { kind: zone ? "zone" : "account", id, where };
  } else if (Array.isArray(value)) {
    for (const item of value) yield* referencesIn(item, where);
  } else if (isObject(value) && !(value.bytes instanceof Uint8Array)) {
    for (const [key, item] of Object.entries(value)) {
      const inner = `${where}.${key}`;
      const kind = KINDS.find(([names]) => names.test(key))?.[1];
      if (kind !== undefined) for (const id of idsIn(item)) yield { kind, id, where: inner };
      yield* referencesIn(key, where);
      yield* referencesIn(item, inner);
    }
  }
}

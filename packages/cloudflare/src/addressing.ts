import { invalidArgs, isObject, type JsonObject, type Vendor, type VendorRequest } from "@connecta/kit";
import type { Scope } from "./options.ts";

export const slashParams: Vendor["index"]["slashParams"] = {
  key_name: "encoded",
  object_key: "encoded",
  image_id: "encoded",
  ip_network_encoded: "encoded",
  url: "encoded",
  // Workers AI documents its models as paths: /ai/run/@cf/meta/llama-3.1-8b-instruct.
  model_name: "segments",
};

/** As the official SDK does, leaves alone what RFC 3986 allows in a segment. */
export function encodePathValue(value: string): string {
  return value.replace(/[^\w\-.~!$&'()*+,;=:@]+/g, encodeURIComponent);
}

/** Puts the configured ids in place of the placeholders that a caller left in a path. */
export function fillDefaults(path: string, { accountId, zoneId }: Scope): string {
  return path.replace(
    /(?<=^\/accounts\/)\{(?:path_)?account_id\}|(?<=^\/zones\/)\{zone_id\}/,
    (placeholder) => {
      const [kind, id] = placeholder === "{zone_id}" ? ["zone", zoneId] : ["account", accountId];
      if (id !== undefined) return id;
      throw invalidArgs(
        `This connector has no default ${kind}. Replace ${placeholder} with an id from list_${kind}s.`,
      );
    },
  );
}

/** Cloudflare's documentation writes `name.contains` where the index has `name: { contains }`. Both are read. */
export function nestDottedQuery({ query }: VendorRequest): void {
  for (const name of Object.keys(query)) {
    if (!name.includes(".") || name.includes("__proto__")) continue;
    const keys = name.split(".");
    const last = keys.pop() as string;
    let holder: JsonObject = query;
    for (const key of keys) {
      const inner = Object.hasOwn(holder, key) ? holder[key] : {};
      if (!isObject(inner)) throw invalidArgs(`query has both "${key}" and a name under it. Use one.`);
      holder = holder[key] = { ...inner };
    }
    if (Object.hasOwn(holder, last))
      throw invalidArgs(`query gives "${last}" twice, nested and dotted. Use one.`);
    holder[last] = query[name];
    delete query[name];
  }
}

import { branchesOf, type Contract, type JsonObject, type Schema, type Schemas } from "@connecta/kit";
import { bodySchemaFor, chooseMedia, type Operation } from "@connecta/kit/host";
import fc from "fast-check";
import type { FakeReply } from "./fake-vendor.ts";

export interface HatchArguments {
  method: string;
  path: string;
  query?: JsonObject;
  headers?: JsonObject;
  body?: unknown;
  [extra: string]: unknown;
}

const MAX_DEPTH = 12;

function sampleString({ pattern, minLength = 1, maxLength = 4096 }: Schema): string {
  const plain = "x1".padEnd(minLength, "x").slice(0, maxLength);
  if (pattern === undefined || new RegExp(pattern).test(plain)) return plain;
  try {
    const candidates = fc.sample(fc.stringMatching(new RegExp(pattern)), { seed: 1, numRuns: 200 });
    const fitting = candidates.filter(({ length }) => length >= minLength && length <= maxLength);
    return fitting.find((text) => /^[\w-]+$/.test(text)) ?? fitting[0] ?? plain;
  } catch {
    // fast-check cannot generate for every pattern; the provider's test then supplies the value.
    return plain;
  }
}

/** The smallest value that a schema accepts. */
export function sampleOf(schema: Schema, schemas: Schemas, depth = 0): unknown {
  const branches = branchesOf(schema, schemas);
  const branch =
    branches.find(({ type, enum: values }) => type !== "null" && values?.[0] !== "") ?? branches[0] ?? {};
  if (branch.format === "binary")
    return { text: "sample", filename: "sample.txt", contentType: "text/plain" };
  if (branch.enum) return branch.enum.find((value) => value !== null) ?? null;
  const type = [branch.type ?? "string"].flat().find((name) => name !== "null");
  if (type === "string") return sampleString(branch);
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") {
    const low = branch.minimum ?? (branch.exclusiveMinimum === undefined ? 1 : branch.exclusiveMinimum + 1);
    return Math.min(Math.max(low, 1), branch.maximum ?? Number.POSITIVE_INFINITY);
  }
  if (type === "array") {
    const length = depth > MAX_DEPTH ? 0 : Math.min(branch.minItems || 1, branch.maxItems ?? 100);
    return Array.from({ length }, () => sampleOf(branch.items ?? {}, schemas, depth + 1));
  }
  if (type === undefined) return null;
  const { properties = {}, required = [], additionalProperties } = branch;
  // A form cannot spell an empty object, so a nested one gets one member.
  const names =
    required.length > 0 || depth === 0 || depth > 6 ? required : Object.keys(properties).slice(0, 1);
  if (names.length === 0 && depth > 0 && depth <= 6 && typeof additionalProperties === "object") {
    return { sample: sampleOf(additionalProperties, schemas, depth + 1) };
  }
  if (depth > MAX_DEPTH) return {};
  return Object.fromEntries(
    names.map((name) => [name, sampleOf(properties[name] ?? {}, schemas, depth + 1)]),
  );
}

/** A hatch call with everything that the operation requires. */
export function sampleArguments({ route }: Operation, contract: Contract, schemas: Schemas): HatchArguments {
  const path = route.path.replace(/\{([^}]+)\}/g, (_placeholder, name: string) =>
    encodeURIComponent(String(sampleOf(contract.path?.properties?.[name] ?? {}, schemas))),
  );
  const args: HatchArguments = { method: route.method, path };
  if (contract.query?.required?.length) args.query = sampleOf(contract.query, schemas) as JsonObject;
  if (contract.headers?.required?.length) args.headers = sampleOf(contract.headers, schemas) as JsonObject;
  const media = chooseMedia(Object.keys(contract.body ?? {}), undefined);
  if (media !== undefined)
    args.body = sampleOf(bodySchemaFor(media, contract.body?.[media] ?? {}, schemas), schemas);
  return args;
}

/** A success in the operation's first declared media type. */
export function sampleReply(contract: Contract, schemas: Schemas): FakeReply {
  const media = chooseMedia(Object.keys(contract.reply ?? {}), undefined);
  if (media === undefined) return { status: 204 };
  if (/^application\/(?:json|(?!stream).*\+json)$/.test(media)) {
    return { json: sampleOf(contract.reply?.[media] ?? {}, schemas) };
  }
  const concrete = media.replace("*/", "text/").replace("/*", "/plain");
  return { headers: { "content-type": concrete }, body: '{"row":1}\n' };
}

import {
  branchesOf,
  type Contract,
  deref,
  keyOf,
  type Route,
  type Schema,
  type Schemas,
} from "@connecta/kit";
import { ACCOUNT, KV_VALUE, STORED_CONTENT, WORKER_CONTENT, ZONE } from "./operations.ts";
import { addPagingBounds } from "./paging.ts";

// The index is derived from the SDK, which types only what it reads and states no bounds. These are the corrections.

const JSON_MEDIA = "application/json";
const MULTIPART = "multipart/form-data";
const FILE: Schema = { type: "string", format: "binary" };
const OPEN: Schema = { type: "object", additionalProperties: true };
const NOTICES: Schema = { type: "array", items: OPEN };
/** Parts that hold a file, which the SDK types as strings. */
const FILE_PARTS = ["file", "loa_document", "source"];
/** 1 means automatic. Cloudflare allows 30 on Enterprise zones and 60 on others. */
const DNS_TTL: Schema = {
  anyOf: [
    { type: "integer", enum: [1] },
    { type: "integer", minimum: 30, maximum: 86_400 },
  ],
};

/** The numbers in paths that Cloudflare's API reference bounds, by how the path goes on after its account or zone. */
const ID_BOUNDS: [rest: string, bounds: Schema][] = [
  ["/logpush/jobs/{job_id}", { minimum: 1 }],
  ["/logpush/transformers/{transformer_id}", { minimum: 1 }],
  ["/resource-library/applications/{id}", { minimum: 0, maximum: 2 ** 32 - 1 }],
  ["/resource-library/categories/{id}", { minimum: 1, maximum: 2 ** 32 - 1 }],
];

/** Shared schemas are never changed: an object gets a copy with other properties. */
function withProperties(schema: Schema, properties: Schemas): Schema {
  return { ...schema, properties: { ...schema.properties, ...properties } };
}

function completeEnvelope({ reply }: Contract, route: Route, schemas: Schemas): void {
  const envelope = deref(reply?.[JSON_MEDIA] ?? {}, schemas);
  const declared = envelope.properties;
  // The URL Scanner has a `result` of its own, in a reply that is no envelope.
  if (reply === undefined || declared?.result === undefined || declared.uuid !== undefined) return;
  const lists = route.method === "GET" || route.paging !== undefined;
  reply[JSON_MEDIA] = withProperties(envelope, {
    success: { type: "boolean" },
    errors: NOTICES,
    messages: NOTICES,
    ...(lists && { result_info: OPEN }),
  });
}

function amendUpload({ body }: Contract, route: Route, schemas: Schemas): void {
  if (body?.["text/plain"] !== undefined) body["text/plain"] = { type: "string" };
  if (body?.[MULTIPART] === undefined) return;
  const form = deref(body[MULTIPART], schemas);
  const parts: Schemas = {};
  for (const name of FILE_PARTS) {
    const part = form.properties?.[name];
    if (part?.type === "string" && part.format === undefined) parts[name] = { anyOf: [part, FILE] };
  }
  if (route.path === `${ZONE}/snippets/{snippet_name}`) parts.files = { type: "array", items: FILE };
  body[MULTIPART] = withProperties(form, parts);
}

function addBounds(contract: Contract, route: Route, schemas: Schemas): void {
  addPagingBounds(contract, route);
  // Numbers in paths are ids and versions, but for the two halves of a telemetry event's time.
  const [, bounds] = ID_BOUNDS.find(([rest]) => route.path.includes(`}${rest}`)) ?? [];
  const params = contract.path?.properties ?? {};
  for (const [name, schema] of Object.entries(params)) {
    if (schema.type === "number" && !name.startsWith("event_"))
      params[name] = { ...schema, type: "integer", ...bounds };
  }
  if (route.path === KV_VALUE && contract.query?.properties?.expiration_ttl)
    contract.query.properties.expiration_ttl = { type: "integer", minimum: 60 };
  const record = contract.body?.[JSON_MEDIA];
  if (contract.body && record && /^\/zones\/\{zone_id\}\/dns_records(?:\/\{\w+\})?$/.test(route.path)) {
    contract.body[JSON_MEDIA] = {
      anyOf: branchesOf(record, schemas).map((branch) => ({
        ...withProperties(branch, { ttl: DNS_TTL }),
        // The SDK requires a whole record of a PATCH too, which changes only what it is given.
        required: route.method === "PATCH" ? undefined : branch.required,
      })),
    };
  }
}

export function amend(contract: Contract, route: Route, schemas: Schemas): void {
  const key = keyOf(route);
  completeEnvelope(contract, route, schemas);
  amendUpload(contract, route, schemas);
  addBounds(contract, route, schemas);
  // Content comes back in the media type that it was stored with.
  if (WORKER_CONTENT.has(key) || (STORED_CONTENT.has(key) && contract.reply?.[JSON_MEDIA] === undefined))
    contract.reply = { "*/*": FILE };
  if (key === `POST ${ACCOUNT}/browser-rendering/screenshot`)
    contract.reply = { ...contract.reply, "image/*": FILE };
}

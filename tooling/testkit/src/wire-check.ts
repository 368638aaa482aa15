import {
  type Contract,
  canonicalJson,
  deref,
  isObject,
  type JsonObject,
  type Schema,
  type Schemas,
} from "@connecta/kit";
import { Conformer } from "@connecta/kit/host";
import type { SeenRequest } from "./fake-vendor.ts";

const JSON_MEDIA = /^application\/(?:.*\+)?json$/;

function gather(pairs: Iterable<[string, unknown]>, commaJoined: readonly string[] = []): JsonObject {
  const values: JsonObject = {};
  for (const [name, value] of pairs) {
    if (commaJoined.includes(name)) values[name] = String(value).split(",");
    else if (Object.hasOwn(values, name) || name.endsWith("[]"))
      values[name] = [values[name] ?? [], value].flat();
    // An empty value is how null travels.
    else if (value !== "") values[name] = value;
  }
  return values;
}

async function decodeBody(request: SeenRequest, media: string, schema: Schema): Promise<unknown> {
  if (JSON_MEDIA.test(media)) return JSON.parse(request.text);
  if (media === "application/x-www-form-urlencoded") return gather(new URLSearchParams(request.text));
  if (media !== "multipart/form-data") return undefined;
  const headers = { "content-type": request.headers["content-type"] as string };
  const form = await new Response(new Uint8Array(request.body), { headers }).formData();
  const fields = gather(
    [...form].map(([name, part]) => [name, typeof part === "string" ? part : { text: "" }]),
  );
  // A list of one file arrives as one part.
  for (const [name, value] of Object.entries(fields))
    if (schema.properties?.[name]?.type === "array" && isObject(value)) fields[name] = [value];
  return fields;
}

async function bodyProblems(request: SeenRequest, contract: Contract, schemas: Schemas): Promise<string[]> {
  const media = request.headers["content-type"]?.split(";")[0] ?? "";
  if (request.body.length === 0 && media === "")
    return contract.bodyRequired ? ["It has no body, and one is required."] : [];
  if (contract.body === undefined)
    return request.body.length > 0 ? ["It has a body, and none is declared."] : [];
  const schema = contract.body[media];
  if (schema === undefined) {
    // A file states its own type, so only an operation that takes none can be held to its list.
    const takesFile = Object.keys(contract.body).some(
      (type) => !JSON_MEDIA.test(type) && !type.includes("form"),
    );
    return takesFile ? [] : [`Its body is ${media || "untyped"}, which is not declared.`];
  }
  let body: unknown;
  try {
    body = await decodeBody(request, media, deref(schema, schemas));
  } catch {
    return [`Its body is not valid ${media}.`];
  }
  if (body === undefined) return [];
  const conformer = new Conformer({ schemas });
  const repaired = conformer.conform(body, schema, "body");
  // A form holds only text, but JSON has types, and a vendor repairs none of them.
  const mistyped = JSON_MEDIA.test(media) && canonicalJson(repaired) !== canonicalJson(body);
  return conformer.problems.length === 0 && mistyped
    ? ["Its body has a value of the wrong type."]
    : conformer.problems;
}

/** What is wrong with a request as it arrived, decoded afresh and held against its contract. */
export async function wireProblems(
  request: SeenRequest,
  contract: Contract,
  schemas: Schemas,
): Promise<string[]> {
  const conformer = new Conformer({ schemas });
  conformer.conform(
    gather(request.query, contract.commaJoined),
    contract.query ?? { type: "object", properties: {} },
    "query",
  );
  return [...conformer.problems, ...(await bodyProblems(request, contract, schemas))];
}

import { type Contract, deref, isObject, type JsonObject, type Schema, type Schemas } from "@connecta/kit";
import { Conformer } from "@connecta/kit/host";
import type { SeenRequest } from "./fake-vendor.ts";

function gather(pairs: Iterable<[string, unknown]>, commaJoined: readonly string[] = []): JsonObject {
  const values: JsonObject = {};
  for (const [name, value] of pairs) {
    if (commaJoined.includes(name)) values[name] = String(value).split(",");
    else if (name in values || name.endsWith("[]")) values[name] = [values[name] ?? [], value].flat();
    // An empty value is how null travels.
    else if (value !== "") values[name] = value;
  }
  return values;
}

async function decodeBody(request: SeenRequest, media: string, schema: Schema): Promise<unknown> {
  if (/^application\/(?:.*\+)?json$/.test(media)) return JSON.parse(request.text);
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
  const media = request.headers["content-type"]?.split(";")[0] ?? "";
  const schema = contract.body?.[media];
  if (request.body.length > 0 && contract.body === undefined) return ["It has a body, and none is declared."];
  if (request.body.length > 0 && schema !== undefined) {
    const body = await decodeBody(request, media, deref(schema, schemas));
    if (body !== undefined) conformer.conform(body, schema, "body");
  }
  return conformer.problems;
}

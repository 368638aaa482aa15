import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const folder = join(process.env.CONNECTA_VENDOR_DIR ?? "", "planning-center");

/** All that the index is compiled from. `current` is a product that this provider does not serve. */
export const files = readdirSync(folder)
  .filter((name) => /\.json(?:\.gz)?$/.test(name) && !name.startsWith("current-"))
  .sort()
  .map((name) => join(folder, name));

const documents = files
  .filter((file) => file.endsWith(".openapi.json.gz"))
  .map((file) => JSON.parse(gunzipSync(readFileSync(file)).toString()));

/** Planning Center's own operations, read by nothing of kit's or the compiler's. */
export const originals = documents.flatMap((document) => {
  const follow = (node) =>
    node?.$ref
      ? follow(
          node.$ref
            .split("/")
            .slice(1)
            .reduce((parent, key) => parent[key], document),
        )
      : node;
  // Query values arrive as text, so only they may be coerced.
  const [exact, coercing] = [false, true].map((coerceTypes) => {
    const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false, coerceTypes }));
    ajv.addSchema({ components: document.components }, "document");
    const compiled = new Map();
    return (schema, value) => {
      const text = JSON.stringify(schema).replaceAll('"#/', '"document#/');
      if (!compiled.has(text)) compiled.set(text, ajv.compile(JSON.parse(text)));
      return compiled.get(text)(value);
    };
  });
  const base = new URL(document.servers[0].url).pathname;
  return Object.entries(document.paths).flatMap(([path, item]) =>
    ["get", "post", "patch", "delete"]
      .filter((method) => method in item)
      .map((method) => ({
        method: method.toUpperCase(),
        path: base + path,
        pattern: new RegExp(`^${base}${path.replace(/\{\w+\}/g, "[^/]+")}$`),
        version: document.info.version,
        query: (item[method].parameters ?? []).map(follow).filter((parameter) => parameter.in === "query"),
        body: follow(item[method].requestBody)?.content["application/json"].schema,
        follow,
        exact,
        coercing,
      })),
  );
});

function queryFaults({ query, coercing }, sent) {
  return [...sent].flatMap(([name, text]) => {
    const parameter = query.find((candidate) => candidate.name === name);
    if (parameter === undefined) return [`undeclared ${name}`];
    if (sent.getAll(name).length > 1) return [`repeated ${name}`];
    const accepts = (value) =>
      coercing(parameter.schema, parameter.explode === false ? value.split(",") : value);
    if (accepts(text)) return [];
    return [
      name === "order" && accepts(text.replace(/(?<=^|,)-/g, "")) ? "reversed order" : `invalid ${name}`,
    ];
  });
}

/** What the original documents hold against a request as it arrived. */
export function faultsOf({ method, path, query, headers, text }) {
  const original = originals.find((candidate) => candidate.method === method && candidate.pattern.test(path));
  if (original === undefined) return ["undeclared operation"];
  const faults = queryFaults(original, query);
  if (headers["x-pco-api-version"] !== original.version) faults.push("another version");
  if (text === "") return faults;
  if (original.body === undefined) return [...faults, "undeclared body"];
  if (!headers["content-type"].startsWith("application/json")) return [...faults, "another media type"];
  if (original.exact(original.body, JSON.parse(text))) return faults;
  // Where the branches of a oneOf overlap, a value that fits them is refused for fitting more than one.
  const lenient = JSON.parse(JSON.stringify(original.body).replaceAll('"oneOf"', '"anyOf"'));
  return [...faults, original.exact(lenient, JSON.parse(text)) ? "overlapping oneOf" : "invalid body"];
}

/** A value with every declared member filled in. */
export function fullValue(node, follow) {
  const schema = follow(node);
  const fill = (inner) => fullValue(inner, follow);
  if (schema.oneOf) return fill(schema.oneOf[0]);
  if (schema.allOf) return Object.assign({}, ...schema.allOf.map(fill));
  if (schema.enum) return schema.enum[0];
  if (schema.type === "array") return [fill(schema.items ?? {})];
  if (schema.type === "object")
    return Object.fromEntries(
      Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, fill(inner)]),
    );
  const samples = {
    "date-time": "2026-03-01T09:30:00-06:00",
    date: "2026-03-01",
    integer: 2,
    number: 2.5,
    boolean: true,
  };
  return samples[schema.format] ?? samples[schema.type] ?? "a b&c=é";
}

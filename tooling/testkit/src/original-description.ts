import { Ajv } from "ajv";
import type { SeenRequest } from "./fake-vendor.ts";

// biome-ignore lint/suspicious/noExplicitAny: a vendor's description is read as it comes
type Node = any;

/** OpenAPI 3.0's two departures from JSON Schema that Ajv cannot compile. */
function asJsonSchema(_key: string, node: Node): Node {
  if (typeof node?.nullable === "boolean" && node.type === undefined) delete node.nullable;
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof node?.[flag] !== "boolean") continue;
    if (node[flag]) node[flag] = node[bound];
    else delete node[flag];
  }
  return node;
}

/**
 * Holds requests against a vendor's own OpenAPI file with Ajv. It shares no code with kit or the compiler,
 * so it does not share their misreadings. String formats are not checked.
 */
export class OriginalDescription {
  readonly #root: Node;
  readonly #basePath: string;
  readonly #forJson = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
  readonly #forText = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    coerceTypes: true,
  });

  /** `basePath` is what comes before the description's paths on the wire. */
  constructor(json: string, basePath = "") {
    this.#root = JSON.parse(json, asJsonSchema);
    this.#basePath = basePath;
  }

  /** Each problem starts with the operation, as the description names it. */
  problemsWith(request: SeenRequest): string[] {
    const method = request.method.toLowerCase();
    const segments = request.path.slice(this.#basePath.length).split("/");
    const [template] = Object.keys(this.#root.paths)
      .filter((path) => {
        const parts = path.split("/");
        const fits = parts.every((part, index) => part.startsWith("{") || part === segments[index]);
        return fits && parts.length === segments.length && this.#root.paths[path][method];
      })
      .sort((a, b) => a.split("{").length - b.split("{").length);
    if (template === undefined || !request.path.startsWith(this.#basePath))
      return [`${request.method} ${request.path}: is not described`];

    const item = this.#root.paths[template];
    const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])].map((p) =>
      this.#follow(p),
    );
    const inPath = template
      .split("/")
      .map((part, index) => [part.slice(1, -1), decodeURIComponent(segments[index] ?? "")]);
    const places: Record<string, URLSearchParams> = {
      path: new URLSearchParams(
        inPath.filter(([name]) => template.includes(`{${name}}`)) as [string, string][],
      ),
      query: request.query,
      header: new URLSearchParams(request.headers as Record<string, string>),
    };
    const declared = parameters.flatMap(({ name, in: place }) =>
      place === "query" ? [name, `${name}[]`] : [],
    );
    return [
      ...parameters.flatMap((parameter) => this.#parameterProblems(parameter, places[parameter.in])),
      ...[...new Set(request.query.keys())].flatMap((name) =>
        declared.includes(name) ? [] : `query ${name} is not declared`,
      ),
      ...this.#bodyProblems(request, this.#follow(item[method].requestBody)),
    ].map((problem) => `${request.method} ${template}: ${problem}`);
  }

  #follow(node: Node): Node {
    if (node?.$ref === undefined) return node;
    const steps: string[] = node.$ref.split("/").slice(1);
    return this.#follow(steps.reduce((at, step) => at[step], this.#root));
  }

  #parameterProblems(
    { name, in: place, required, explode, schema = {} }: Node,
    sent = new URLSearchParams(),
  ): string[] {
    const label = `${place} ${name}`;
    const bracketed = sent.getAll(`${name}[]`);
    const values = [...sent.getAll(place === "header" ? name.toLowerCase() : name), ...bracketed];
    if (values.length === 0) return required ? [`${label} is missing`] : [];
    const items = explode === false ? values.flatMap((value) => value.split(",")) : values;
    const value = this.#follow(schema).type === "array" ? items : values.length > 1 ? values : values[0];
    return [
      ...(bracketed.length > 0 ? [`${label} is declared without brackets`] : []),
      ...this.#check(this.#forText, schema, value, label),
    ];
  }

  #bodyProblems({ headers, text }: SeenRequest, body: Node): string[] {
    if (text === "") return body?.required ? ["body is missing"] : [];
    const media = headers["content-type"]?.split(";")[0] ?? "";
    const content = body?.content?.[media];
    if (content === undefined) return [`a body of type ${media} is not declared`];
    if (!media.endsWith("json")) return [`a body of type ${media} cannot be checked`];
    return this.#check(this.#forJson, content.schema ?? {}, JSON.parse(text), "body");
  }

  #check(ajv: Ajv, schema: Node, value: unknown, label: string): string[] {
    const validate = ajv.compile({ allOf: [schema], components: this.#root.components });
    if (validate(value)) return [];
    return (validate.errors ?? []).map(({ instancePath, message }) => `${label}${instancePath} ${message}`);
  }
}

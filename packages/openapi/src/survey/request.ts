import { type Contract, isObject } from "@connecta/kit";
import type { Parameter } from "../contract.ts";
import { DescriptionError, follow, listOf, type Node, nodeOf, nodesBehind } from "../description.ts";
import type { Scheme } from "./api.ts";
import { plain } from "./prose.ts";

type Styles = NonNullable<Contract["styles"]>[string];

const NOTE_LENGTH = 160;
const PLACES: unknown[] = ["path", "query", "header", "cookie"];
const FORMS = ["application/x-www-form-urlencoded", "multipart/form-data"];
/** These frame or redirect a request, or turn a read into a write. No description can hand them to an agent. */
const TRANSPORT_HEADER =
  /^(?:host|cookie|connection|upgrade|expect|te|trailer|keep-alive|(?:transfer|accept|content)-encoding|content-length|proxy-.*|x-(?:http-)?method(?:-override)?|x-(?:original|rewrite)-url)$/i;
const DELIMITERS = new Map<unknown, Styles[string]>([
  ["spaceDelimited", " "],
  ["pipeDelimited", "|"],
  ["tabDelimited", "\t"],
]);

const mayBe = (type: "object" | "array", root: Node, schema: unknown): boolean =>
  nodesBehind(root, schema).some(
    (node) =>
      [node.type].flat().includes(type) || node[type === "array" ? "items" : "properties"] !== undefined,
  );

/** The parameters that are a caller's to give. Those that travel as text are declared as text. */
export function callersParameters(root: Node, parameters: Parameter[], schemes: Scheme[]): Parameter[] {
  const isKey = ({ name, in: place }: Parameter): boolean =>
    schemes.some(
      (scheme) =>
        scheme.type === "key" && scheme.in === place && scheme.name.toLowerCase() === name.toLowerCase(),
    );
  return parameters
    .filter(
      (parameter) =>
        !isKey(parameter) && !(parameter.in === "header" && TRANSPORT_HEADER.test(parameter.name)),
    )
    .filter(({ name, in: place }) => place !== "query" || name !== "_method")
    .map((parameter) => {
      const { name, in: place, schema, explode, style, required } = parameter;
      if (!PLACES.includes(place))
        throw new DescriptionError(`its parameter ${name} is in "${place}", not one of ${PLACES.join(", ")}`);
      if (place === "cookie" && required === true)
        throw new DescriptionError(`it needs the cookie ${name}, and only a key can travel in one`);
      if (place !== "path" && place !== "header") return parameter;
      const isList = mayBe("array", root, schema);
      if (!isList && !mayBe("object", root, schema) && parameter.content === undefined) return parameter;
      if (place === "header" && isList) return parameter;
      if (explode === true && (style === "matrix" || style === "label")) {
        throw new DescriptionError(`its parameter ${name} is an exploded list in the ${style} style`);
      }
      const how = parameter.content
        ? "JSON text."
        : isList
          ? "Items joined by commas."
          : explode
            ? "key=value,key=value."
            : "key,value,key,value.";
      return {
        name,
        in: place,
        required,
        style,
        schema: { type: "string" },
        description: `${how} ${parameter.description ?? ""}`,
      };
    });
}

/** A path's template on the wire, with what the label and matrix styles put before a value. */
export function styledPath(path: string, parameters: Parameter[]): string {
  return path.replace(/\{([^{}]+)\}|[^{}]+/g, (part, name?: string) => {
    if (name === undefined)
      return part.toWellFormed().replace(/[^\x21-\x7e]|["<>\\^`|]/gu, encodeURIComponent);
    const style = parameters.find((parameter) => parameter.in === "path" && parameter.name === name)?.style;
    return style === "label"
      ? `.${part}`
      : style === "matrix"
        ? `;${encodeURIComponent(name)}=${part}`
        : part;
  });
}

/** Undefined for what kit does unasked: repeating an array's name, and brackets for an object's keys. */
function styleOf(
  root: Node,
  { style = "form", explode = style === "form" }: Node,
  schema: unknown,
): Styles[string] | undefined {
  const isObject = mayBe("object", root, schema);
  if (style === "deepObject" || !(isObject || mayBe("array", root, schema))) return undefined;
  if (explode === true) return isObject ? "spread" : undefined;
  return DELIMITERS.get(style) ?? ",";
}

const fieldsOf = (root: Node, schema: unknown): [string, unknown][] =>
  nodesBehind(root, schema).flatMap(({ properties }) => Object.entries(nodeOf(properties)));

function formStyles(root: Node, { schema, encoding }: Node): [string, Styles[string] | undefined][] {
  return fieldsOf(root, schema).map(([name, field]) => {
    const own = nodeOf(nodeOf(encoding)[name]);
    if (own.style !== undefined || own.explode !== undefined) return [name, styleOf(root, own, field)];
    if (/^application\/json/.test(String(own.contentType)) && mayBe("array", root, field))
      return [name, "json"];
    const holdsObjects = [field, ...nodesBehind(root, field).map(({ items }) => items)].some((one) =>
      mayBe("object", root, one),
    );
    return [name, holdsObjects ? "json-objects" : undefined];
  });
}

/** The body with its media types as kit knows them. Generators write "any type" where they mean JSON. */
export function callersBody(root: Node, declared: unknown): Node | undefined {
  if (declared === undefined) return undefined;
  const body = follow(root, declared, "the request body");
  const content = Object.entries(nodeOf(body.content)).map(([type, entry]): [string, unknown] => {
    const media = type.replace(/;.*/s, "").trim().toLowerCase();
    const { schema } = nodeOf(entry);
    const structured = mayBe("object", root, schema) || mayBe("array", root, schema);
    if (media === "application/*+json" || (media === "*/*" && structured)) return ["application/json", entry];
    return [media, entry];
  });
  // The plain type is chosen before its relatives, such as a JSON Patch, whatever their order.
  content.sort(([a], [b]) => Number(b === "application/json") - Number(a === "application/json"));
  return { ...body, content: Object.fromEntries(content) };
}

function recordOf<T>(entries: [string, T | undefined][]): Record<string, T> | undefined {
  const given = entries.filter((entry): entry is [string, T] => entry[1] !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** What a contract says beyond its schemas: how values are spelled, and the description's words on each. */
export function detailsOf(root: Node, operation: Node): Pick<Contract, "styles" | "notes"> {
  const parameters = listOf(operation.parameters).filter(isObject);
  const content = Object.entries(nodeOf(nodeOf(operation.requestBody).content));
  const query = parameters
    .filter((parameter) => parameter.in === "query")
    .map((one): [string, Styles[string] | undefined] => [
      String(one.name),
      Object.keys(nodeOf(one.content)).some((type) => type.includes("json"))
        ? "json"
        : styleOf(root, one, one.schema),
    ]);
  const forms = content
    .filter(([media]) => FORMS.includes(media))
    .map(([media, entry]): [string, Styles | undefined] => [
      media,
      recordOf(formStyles(root, nodeOf(entry))),
    ]);
  const notes: [string, unknown][] = [
    ...parameters.map((one): [string, unknown] => [
      `${one.in === "header" ? "headers" : one.in}.${one.name}`,
      one.description,
    ]),
    ...fieldsOf(root, nodeOf(content[0]?.[1]).schema).map(([name, field]): [string, unknown] => [
      `body.${name}`,
      nodeOf(field).description,
    ]),
  ];
  return {
    styles: recordOf([["query", recordOf(query)], ...forms]),
    notes: recordOf(notes.map(([name, words]) => [name, plain(words, NOTE_LENGTH)])),
  };
}

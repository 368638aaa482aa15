import type { Schema } from "@connecta/kit";

/** The strictest hosts want exactly one type on every schema. What that leaves out can be sent as JSON text. */
export function plainSchema(schema: Schema): Schema {
  const {
    anyOf,
    writeOnly: _private,
    default: _default,
    exclusiveMinimum: _above,
    exclusiveMaximum: _below,
    ...own
  } = schema;
  const branch = anyOf?.find(({ type }) => type !== "null");
  if (branch !== undefined) return plainSchema({ ...branch, ...own });
  const sample = own.enum ? (own.enum.find((value) => value !== null) ?? "") : {};
  const type =
    [own.type ?? (typeof sample as "string" | "number" | "boolean" | "object")]
      .flat()
      .find((name) => name !== "null") ?? "string";
  const plain: Schema = { ...own, type };
  if (own.type === undefined && !own.enum)
    plain.description = `${own.description ?? ""} Send a list as JSON text.`.trim();
  if (own.properties)
    plain.properties = Object.fromEntries(
      Object.entries(own.properties).map(([name, property]) => [name, plainSchema(property)]),
    );
  if (type === "object")
    plain.additionalProperties = own.properties === undefined || Boolean(own.additionalProperties);
  if (type === "array") plain.items = plainSchema(own.items ?? {});
  return Object.fromEntries(
    Object.entries(plain).filter(([keyword]) => keyword !== "propertyNames" && keyword !== "format"),
  );
}

import { isObject } from "@connecta/kit";
import { DescriptionError, type Node, nodeOf } from "../description.ts";

/** Every method of a Discovery document, however deep its resource. */
export function methodsOf(resource: Node): Node[] {
  return [
    ...Object.values(nodeOf(resource.methods)).map(nodeOf),
    ...Object.values(nodeOf(resource.resources)).flatMap((child) => methodsOf(nodeOf(child))),
  ];
}

/** A copy of the document with its API's entry in the supplement. Where both say something, the document holds. */
export function withSupplement(original: Node, supplement: Node): Node {
  const api = `${original.name}.${original.version}`;
  const entry = supplement[api];
  if (!isObject(entry)) throw new DescriptionError(`The supplement has no entry for ${api}. Leave it out.`);
  const document = structuredClone(original);

  const known = new Set(methodsOf(document).map(({ id }) => id));
  const added = Object.entries(nodeOf(entry.newMethods)).filter(([id]) => !known.has(id));
  document.methods = { ...structuredClone(Object.fromEntries(added)), ...nodeOf(document.methods) };
  for (const method of methodsOf(document)) {
    const parameters = nodeOf(nodeOf(entry.newParameters)[String(method.id)]);
    method.parameters = { ...parameters, ...nodeOf(method.parameters) };
  }

  const schemas = { ...nodeOf(entry.newSchemas), ...nodeOf(document.schemas) };
  for (const [name, properties] of Object.entries(nodeOf(entry.newProperties))) {
    const schema = nodeOf(schemas[name]);
    schemas[name] = {
      type: "object",
      ...schema,
      properties: { ...nodeOf(properties), ...nodeOf(schema.properties) },
    };
  }
  return { ...document, schemas };
}

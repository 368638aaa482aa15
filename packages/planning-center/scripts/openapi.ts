// biome-ignore lint/suspicious/noExplicitAny: any part of an OpenAPI document, which the compiler then checks
export type Node = Record<string, any>;

export const TEXT: Node = { type: "string" };
export const ANY_OBJECT: Node = { type: "object" };

export const ref = (name: string): Node => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties: Node, required?: string[]): Node => ({
  type: "object",
  properties,
  required,
});
export const listOf = (items: Node): Node => ({ type: "array", items });
export const tag = (type: string): Node => ({ type: "string", enum: [type] });
export const json = (schema: Node): Node => ({ content: { "application/json": { schema } } });

export function resolve(root: Node, node: Node): Node {
  if (node.$ref === undefined) return node;
  const steps: string[] = node.$ref.split("/").slice(1);
  return resolve(
    root,
    steps.reduce((parent, step) => parent[step], root),
  );
}

export function mapValues<Value>(record: Record<string, Value>, change: (value: Value) => unknown): Node {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

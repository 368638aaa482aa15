import { DescriptionError, type Node } from "../description.ts";

/**
 * The schema of an outline such as `{status,note?,data:Charge[],tags:[{id}]}`. A key without a shape holds any
 * value. Words around the outline are skipped, but for the names of schemas, which are further alternatives.
 */
export function shapeOf(outline: string, names: readonly string[], refPrefix: string): Node {
  const tokens: string[] = outline.match(/\w+|\[\]|[{}[\]:]/g) ?? [];

  function object(): Node {
    const properties: Record<string, Node> = {};
    for (let key = tokens.shift(); key !== "}"; key = tokens.shift()) {
      if (key === undefined || !/^\w/.test(key))
        throw new DescriptionError(`Cannot read the reply ${outline}`);
      properties[key] = tokens[0] === ":" && tokens.shift() ? value() : {};
    }
    return { type: "object", properties, additionalProperties: true };
  }

  function value(): Node {
    const token = tokens.shift() ?? "";
    if (token === "{") return object();
    if (token === "[") {
      const items = value();
      if (tokens.shift() !== "]") throw new DescriptionError(`Cannot read the reply ${outline}`);
      return { type: "array", items };
    }
    const named = names.includes(token) ? { $ref: refPrefix + token } : {};
    return tokens[0] === "[]" && tokens.shift() ? { type: "array", items: named } : named;
  }

  const shapes: Node[] = [];
  while (tokens.length > 0) shapes.push(value());
  const oneOf = shapes.filter((shape) => Object.keys(shape).length > 0);
  return oneOf.length > 1 ? { oneOf } : (oneOf[0] ?? {});
}

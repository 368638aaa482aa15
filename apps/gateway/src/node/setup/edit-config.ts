import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";

/** Not jsonc-parser's `modify`, which reformats its neighbours and moves a trailing comment to the new member. */
function withMember(text: string, object: Node, key: string, value: unknown): string {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", object.offset) + 1))?.[0] ?? "";
  const member = `${JSON.stringify(key)}: ${JSON.stringify(value, undefined, step)}`
    .split("\n")
    .map((line) => `${eol}${outer}${step}${line}`)
    .join("");
  const close = object.offset + object.length - 1;
  const last = object.children?.at(-1);
  const end = last === undefined ? object.offset + 1 : last.offset + last.length;
  const between = text.slice(end, close);
  const hasComma = between.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "").includes(",");
  const comma = last === undefined || hasComma ? "" : ",";
  return `${text.slice(0, end)}${comma}${between.trimEnd()}${member}${eol}${outer}${text.slice(close)}`;
}

/** Adds a connector to a configuration's text. Every other character stays, comments included. */
export function withConnector(text: string, id: string, entry: object): string {
  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  const connectors = findNodeAtLocation(root, ["connectors"]);
  if (connectors === undefined) return withMember(text, root, "connectors", { [id]: entry });
  return withMember(text, connectors, id, entry);
}

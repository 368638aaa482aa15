import type { Node } from "./openapi.ts";

const snake = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();

/**
 * Planning Center names no operation, and summaries are spelled from these: `people.list_notes_of_person`.
 * `subject` is the type that the path is declared on, or an action's name in lower case.
 */
export function operationId(method: string, path: string, subject: string, parameters: Node[]): string {
  const [, product, , ...segments] = path.split("/");
  const position = segments.findLastIndex((segment) => !segment.startsWith("{"));
  const last = segments[position] as string;
  const parent = segments
    .slice(0, position)
    .findLast((segment) => segment.startsWith("{"))
    ?.replace(/^\{|_id\}$/g, "");
  if (method === "post" && subject === last)
    return `${product}.${last}_${last.includes("_") ? "for_" : ""}${parent}`;

  const pages = parameters.some(({ name }) => name === "offset");
  const verb = { post: "create", patch: "update", delete: "delete" }[method] ?? (pages ? "list" : "get");
  // A write names the type that it changes, since a path such as `/created_by/{id}` hides it.
  const noun = method === "get" && (pages || position === segments.length - 1) ? last : snake(subject);
  return `${product}.${verb}_${noun}${parent === undefined ? "" : `_of_${parent}`}`;
}

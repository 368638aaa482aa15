import { Refusal } from "../route.ts";
import { type DriveFile, resolveRoot } from "./files.ts";

type Test = (file: DriveFile) => boolean;

const TOKEN = /'(?:[^'\\]|\\.)*'|!=|[<>]=?|\w+|\S/g;
const textOf = (token: string): string =>
  token.startsWith("'") ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token;

function unsupported(): never {
  throw new Refusal(
    400,
    "invalid",
    "The demo's stand-in searches by name, fullText, mimeType, modifiedTime, trashed and parents, with and, or and not.",
  );
}

const FIELDS = new Map<string, (file: DriveFile) => string>([
  ["name", (file) => file.name],
  ["mimeType", (file) => file.mimeType],
  ["modifiedTime", (file) => file.modifiedTime],
  ["trashed", (file) => String(file.trashed)],
  [
    "fullText",
    (file) => [file.name, file.description, file.content, file.tabs.map(({ rows }) => rows)].join(" "),
  ],
]);

const OPERATORS = new Map<string, (actual: string, wanted: string) => boolean>([
  ["contains", (actual, wanted) => actual.toLowerCase().includes(wanted.toLowerCase())],
  ["=", (actual, wanted) => actual === wanted],
  ["!=", (actual, wanted) => actual !== wanted],
  [">", (actual, wanted) => actual > wanted],
  ["<", (actual, wanted) => actual < wanted],
]);

/** A part of Drive's query language. */
export function parseSearch(q: string): Test {
  const tokens: string[] = q.match(TOKEN) ?? [];
  const skip = (word: string): boolean => tokens[0] === word && tokens.shift() !== undefined;

  function term(): Test {
    if (skip("not")) {
      const inner = term();
      return (file) => !inner(file);
    }
    if (skip("(")) {
      const inner = either();
      return skip(")") ? inner : unsupported();
    }
    const [left = "", operator = "", right = unsupported()] = tokens.splice(0, 3);
    if (operator === "in" && right === "parents")
      return (file) => file.parents.includes(resolveRoot(textOf(left)));
    const [field = unsupported(), compare = unsupported()] = [FIELDS.get(left), OPERATORS.get(operator)];
    return (file) => compare(field(file), textOf(right));
  }
  const joined = (word: string, part: () => Test, how: "every" | "some") => (): Test => {
    const parts = [part()];
    while (skip(word)) parts.push(part());
    return (file) => parts[how]((test) => test(file));
  };
  const either = joined("or", joined("and", term, "every"), "some");

  if (tokens.length === 0) return () => true;
  const test = either();
  return tokens.length === 0 ? test : unsupported();
}

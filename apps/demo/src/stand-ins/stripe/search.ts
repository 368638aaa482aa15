import { Refusal } from "./errors.ts";
import { type Kind, type StripeObject, valueAt } from "./objects.ts";
import { limit, pageOf } from "./paging.ts";
import { hash, text } from "./params.ts";
import { type Routes, route } from "./route.ts";

/** A token matches whole, a string by words or (with `~`) by substring, and a number by comparison. */
type FieldType = "token" | "string" | "numeric";

/** Each searchable field's type and, where it is not found under its own name, its path. */
type SearchFields = Record<string, FieldType | [FieldType, string]>;
type Test = (item: StripeObject) => boolean;

const MAX_CLAUSES = 10;
const MIN_SUBSTRING = 3;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const CLAUSE = new RegExp(
  String.raw`(?:^|\s+(?:(?<joiner>AND|OR)\s+)?)(?<not>-)?(?:metadata\[(?<key>${QUOTED})\]|(?<field>[\w.]+))` +
    String.raw`\s*(?<operator>>=|<=|[:~<>=])\s*(?<value>${QUOTED}|[^\s"']+)`,
  "giy",
);

const COMPARISONS: Record<string, (actual: number, wanted: number) => boolean> = {
  ":": (actual, wanted) => actual === wanted,
  "=": (actual, wanted) => actual === wanted,
  ">": (actual, wanted) => actual > wanted,
  ">=": (actual, wanted) => actual >= wanted,
  "<": (actual, wanted) => actual < wanted,
  "<=": (actual, wanted) => actual <= wanted,
};

const searchParams = hash({ query: text, limit, page: text }).required({ query: true });

/** Unlike Stripe's, this search sees a write at once. */
export function searchable(kind: Kind, fields: SearchFields): Routes {
  const url = `/v1/${kind}s/search`;
  const search = route(`${kind}[]`, searchParams, (books, { query, limit, page }) => {
    const matches = parseQuery(query, fields);
    const items: StripeObject[] = books.withDeleted(kind);
    const after = page ? items.findIndex((item) => pageToken(item) === page) : -1;
    if (page && after < 0) {
      throw new Refusal("Invalid page: send the next_page of an earlier reply.", { param: "page" });
    }
    const found = pageOf(
      url,
      items.slice(after + 1).filter((item) => !item.deleted && matches(item)),
      limit,
    );
    const last = found.data.at(-1);
    return { ...found, object: "search_result", next_page: found.has_more && last ? pageToken(last) : null };
  });
  return { [`GET ${url}`]: search };
}

function pageToken(item: StripeObject): string {
  return Buffer.from(item.id).toString("base64url");
}

function badQuery(problem: string): Refusal {
  return new Refusal(`Invalid query: ${problem}`, { param: "query" });
}

function parseQuery(query: string, fields: SearchFields): Test {
  const source = query.trim();
  const clauses = [...source.matchAll(CLAUSE)];
  if (clauses.length === 0 || clauses.map(([whole]) => whole).join("") !== source) {
    throw badQuery(`write clauses such as field:"text" or created>1700000000, joined by AND or by OR.`);
  }
  if (clauses.length > MAX_CLAUSES) throw badQuery(`it may hold at most ${MAX_CLAUSES} clauses.`);
  const joiners = new Set(clauses.slice(1).map(({ groups }) => groups?.joiner?.toUpperCase() ?? "AND"));
  if (joiners.size > 1) throw badQuery("AND and OR cannot be mixed.");

  const tests = clauses.map(({ groups = {} }): Test => {
    const { not, key, field = "", operator = "", value = "" } = groups;
    const [type, path] = key ? (["token", ["metadata", unquote(key)]] as const) : locate(field, fields);
    const matches = matcher(key ? "metadata" : field, type, operator, value);
    return (item) => matches(valueAt(item, path)) !== Boolean(not);
  });
  return (item) => (joiners.has("OR") ? tests.some((test) => test(item)) : tests.every((test) => test(item)));
}

function locate(field: string, fields: SearchFields): [FieldType, string[]] {
  const found = Object.hasOwn(fields, field) ? fields[field] : undefined;
  if (!found) {
    throw badQuery(
      `${field} is not searchable here. Use ${Object.keys(fields).join(", ")} or metadata["key"].`,
    );
  }
  const [type, path] = typeof found === "string" ? [found, field] : found;
  return [type, path.split(".")];
}

function matcher(
  field: string,
  type: FieldType,
  operator: string,
  value: string,
): (actual: unknown) => boolean {
  if (operator === ":" && value.toLowerCase() === "null") return (actual) => (actual ?? "") === "";
  const wanted = unquote(value).toLowerCase();

  if (type === "numeric") {
    const compare = COMPARISONS[operator];
    if (!compare || !/^\d+$/.test(wanted))
      throw badQuery(`${field} takes a whole number after : > >= < or <=.`);
    return (actual) => typeof actual === "number" && compare(actual, Number(wanted));
  }
  if (!/^["']/.test(value)) throw badQuery(`put the value of ${field} in quotes.`);
  const lower = (actual: unknown): string => String(actual ?? "").toLowerCase();
  if (operator === ":") {
    return type === "token"
      ? (actual) => lower(actual) === wanted
      : (actual) => ` ${lower(actual)} `.includes(` ${wanted} `);
  }
  if (operator !== "~" || type !== "string") throw badQuery(`${field} does not support ${operator}.`);
  if (wanted.length < MIN_SUBSTRING) throw badQuery(`~ needs at least ${MIN_SUBSTRING} characters.`);
  return (actual) => lower(actual).includes(wanted);
}

function unquote(value: string): string {
  return /^["']/.test(value) ? value.slice(1, -1).replace(/\\(.)/g, "$1") : value;
}

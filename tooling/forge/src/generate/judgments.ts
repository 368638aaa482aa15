import type { ListGuess } from "../research/lists.ts";
import { comment, type Plan, quote } from "./plan.ts";

// The files that hold a builder's judgments. Each open one is marked, and starts at the safe choice.

export const UNDECIDED = "Its verdict is not decided yet.";

export function reviewSource({ doubts }: Plan): string {
  const refused = doubts.map(
    ([
      key,
      doubt,
    ]) => `    ${comment(`TODO(verdict): ${key}: ${doubt}. Move it to reads or writes, or give a reason to refuse it.`)}
    ${quote(key)}: ${quote(UNDECIDED)},\n`,
  );
  return `import type { Review } from "@connecta/kit";

export const review: Review = {
  rest: "by-method",
  reads: [],
  writes: [],
  refused: {
${refused.join("")}  },
};
`;
}

/** Undefined if the description's contracts need no correction. */
export function amendSource({ research, looseUploads }: Plan): string | undefined {
  const constant = Object.keys(research.headers ?? {}).map((name) => name.toLowerCase());
  const headers = `  // A caller need not send the headers that go with every request, and cannot change them.
  const { headers } = contract;
  const callers = (name: string): boolean => !${quote(constant)}.includes(name.toLowerCase());
  if (headers !== undefined) {
    headers.properties = Object.fromEntries(Object.entries(headers.properties ?? {}).filter(([name]) => callers(name)));
    headers.required = headers.required?.filter(callers);
  }
`;
  const uploads = `  ${comment(`TODO(contract): the part named file is described as an object in ${looseUploads.join(", ")}. Check that it is a file.`)}
  const parts = contract.body?.["multipart/form-data"]?.properties;
  if (parts?.file !== undefined) parts.file = { type: "string", format: "binary" };
`;
  const steps = [...(constant.length > 0 ? [headers] : []), ...(looseUploads.length > 0 ? [uploads] : [])];
  if (steps.length === 0) return undefined;
  return `import type { Contract } from "@connecta/kit";

export function amend(contract: Contract): void {
${steps.join("")}}
`;
}

export function secretsSource({ secretNames }: Plan): string {
  const names = secretNames.map(
    (
      name,
    ) => `    ${comment(`TODO(secret): ${name}: keep it withheld, or move it to harmless in test/suite.test.ts.`)}
    ${quote(name)},\n`,
  );
  return `import type { SecretRules } from "@connecta/kit";

// TODO(secret): only names were searched. Read the reply schemas for secrets with bland names, such as a signed url.
export const secrets: SecretRules = {
  anywhere: [
${names.join("")}  ],
};
`;
}

function nextSource({ style, param = "", in: place, next, rows }: ListGuess): string | undefined {
  if (style === "cursor" && next !== undefined) {
    return `next({ data }) {
    const token = textAt(data, ${quote(next)});
    return { hasMore: token !== undefined, token };
  }`;
  }
  if (style === undefined || rows === undefined) return undefined;
  const position = `Number(valueAt(${place}, ${quote(param)}) ?? ${style === "page" ? 1 : 0})`;
  return `next({ data }, { ${place} }) {
    const count = [${rows === "" ? "data" : `valueAt(data, ${quote(rows)})`} ?? []].flat().length;
    return { hasMore: count > 0, token: ${position} + ${style === "page" ? 1 : "count"} };
  }`;
}

export function pagingSource({ lists }: Plan): string {
  const styles = Map.groupBy(
    lists.filter(([, guess]) => nextSource(guess)),
    ([, guess]) => quote(guess),
  );
  const kinds: string[] = [];
  const pagers = [...styles.values()].map((members) => {
    const guess = members[0]?.[1] as ListGuess;
    const kind = `${guess.style}In${guess.in === "body" ? "Body" : "Query"}`;
    kinds.push(kind);
    const { length } = kinds.filter((each) => each === kind);
    const name = length === 1 ? kind : kind + length;
    return {
      entries: members.map(([key]) => `  ${quote(key)}: ${name},\n`).join(""),
      source: `${comment(`TODO(paging): ${name}: it is a guess from names. Check it against the vendor's documentation.`)}
const ${name}: Pager = {
  params: [${quote(guess.param)}],
  in: ${quote(guess.in)},
  ${nextSource(guess)},
};

`,
    };
  });
  const sources = pagers.map(({ source }) => source).join("");
  const helpers = ["textAt", "valueAt"].filter((helper) => sources.includes(`${helper}(`));
  return `import ${helpers.length > 0 ? `{ type Pager, type Route, ${helpers.join(", ")} }` : "type { Pager, Route }"} from "@connecta/kit";

${sources}const PAGERS: Record<string, Pager> = {
${pagers.map(({ entries }) => entries).join("")}};

export function pager({ method, path }: Route): Pager | undefined {
  return PAGERS[\`\${method} \${path}\`];
}
`;
}

import { branchesOf, type Contract, deref, type Route, type Schema, type Schemas } from "@connecta/kit";
import type { Operation } from "@connecta/kit/host";
import type { Compiled } from "@connecta/openapi";
import { type HatchArguments, mayBeSecret, sampleArguments } from "@connecta/testkit/inspect";
import { ForgeError } from "../forge-error.ts";
import { replyOf } from "../research/contract-facts.ts";
import { guessList, type ListGuess } from "../research/lists.ts";
import type { Mechanism, Research } from "../research/schema.ts";
import { doubtAbout } from "../research/verdicts.ts";
import { type Run, scopeOf } from "../run/run.ts";

/** What the templates are filled with. */
export interface Plan {
  name: string;
  title: string;
  /** The factory's name, `microsoft365`, and that of its options type. */
  factory: string;
  optionsType: string;
  prefix: string;
  research: Research;
  /** The file that the index is compiled from, and its description in words. */
  compiledFrom: { file: string; source: string };
  sandbox?: string;
  mechanism: Mechanism;
  otherMechanisms: string[];
  doubts: [key: string, doubt: string][];
  secretNames: string[];
  /** Names that look like secrets, and are a list's position. A cursor shows those anyway. */
  pagingTokens: string[];
  lists: [key: string, guess: ListGuess][];
  takesHeaders: boolean;
  /** Operations whose form has a part named file that is not described as one. */
  looseUploads: string[];
  probes: { read: HatchArguments; write?: HatchArguments };
  /** The credential test, and the path in its reply that names the account, if one seems to. */
  identity: { key: string; path?: string[] };
}

export const quote = (value: unknown): string => JSON.stringify(value);

/** Names from a description, made safe to put in a one-line comment. */
export const comment = (text: string): string => `// ${text.replace(/\s+/g, " ")}`;

function secretNamesIn(contracts: Contract[], schemas: Schemas): string[] {
  const names = new Set<string>();
  const pending = new Set<Schema | undefined>(contracts.flatMap(({ reply = {} }) => Object.values(reply)));
  for (const schema of pending) {
    if (schema === undefined) continue;
    for (const [name, member] of Object.entries(schema.properties ?? {})) {
      if (mayBeSecret(name, member, schemas)) names.add(name);
      pending.add(member);
    }
    const { $ref = "", items, anyOf = [], additionalProperties: others } = schema;
    for (const inner of [schemas[$ref], items, ...anyOf, typeof others === "object" ? others : undefined])
      pending.add(inner);
  }
  return [...names].sort();
}

const NAMING = ["name", "displayName", "display_name", "login", "username", "email", "id"];

/** At the top of the reply, or inside an envelope such as `data`. */
function namingPathIn(contract: Contract, schemas: Schemas): string[] | undefined {
  const objectFields = (schema: Schema): [string, Schema][] =>
    branchesOf(schema, schemas).flatMap(({ properties = {} }) => Object.entries(properties));
  const top = objectFields(replyOf(contract) ?? {});
  const levels = [
    top.map(([name]) => [name]),
    top.flatMap(([name, field]) => objectFields(field).map(([inner]) => [name, inner])),
  ];
  return levels.flatMap((paths) => NAMING.flatMap((name) => paths.filter((path) => path.at(-1) === name)))[0];
}

export function planPackage(run: Run, research: Research, { routes, contracts }: Compiled): Plan {
  const { name, title } = run.provider;
  const { auth, sandbox } = scopeOf(run);
  const { schemas } = contracts;
  const constant = Object.keys(research.headers ?? {}).map((header) => header.toLowerCase());
  const operations = routes.map((route: Route) => {
    const key = `${route.method} ${route.path}`;
    const contract = structuredClone(contracts.operations[key] ?? {});
    const own = (header: string): boolean => !constant.includes(header.toLowerCase());
    if (contract.headers) contract.headers.required = contract.headers.required?.filter(own);
    const takesHeaders = Object.keys(contract.headers?.properties ?? {}).some(own);
    return { key, route, contract, takesHeaders, doubt: doubtAbout(route) };
  });
  const mechanism = research.auth.find(({ id }) => id === auth.resolved[0]);
  const test = operations.find(({ key }) => key === research.credentialTest);
  if (
    mechanism === undefined ||
    mechanism.kind === "unsupported" ||
    test === undefined ||
    !URL.canParse(research.baseUrl ?? "")
  )
    throw new ForgeError(
      'A package needs a base URL, an auth mechanism and a credential test in scope. "gate research" says what is missing.',
    );

  const sample = ({ route, contract }: typeof test): HatchArguments =>
    sampleArguments({ route } as Operation, contract, schemas);
  const write = operations.find(
    ({ route, doubt, contract }) =>
      !doubt && !/^(?:GET|HEAD)$/.test(route.method) && contract.reply?.["application/json"],
  );
  const lists = operations.flatMap(({ key, route, contract, doubt }) => {
    const guess = route.method === "GET" || doubt ? guessList(contract, schemas) : undefined;
    return guess ? [[key, guess] as [string, ListGuess]] : [];
  });
  const suspects = secretNamesIn(
    operations.map(({ contract }) => contract),
    schemas,
  );
  const isPagingToken = (field: string): boolean =>
    lists.some(([, { next }]) => next?.split(".").at(-1) === field);
  const factory = name.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
  return {
    name,
    title,
    factory,
    optionsType: `${factory.charAt(0).toUpperCase()}${factory.slice(1)}Options`,
    prefix: name.replaceAll("-", "_"),
    research,
    compiledFrom: run.description
      ? { file: `.forge/material/${run.description.name}`, source: `${title}'s published description` }
      : { file: ".forge/research.json", source: `A listing made from ${title}'s documentation` },
    sandbox: sandbox.resolved[0],
    mechanism,
    otherMechanisms: auth.resolved.slice(1),
    doubts: operations.flatMap(({ key, doubt }) =>
      doubt && key !== test.key ? [[key, doubt] as [string, string]] : [],
    ),
    secretNames: suspects.filter((field) => !isPagingToken(field)),
    pagingTokens: suspects.filter(isPagingToken),
    lists,
    takesHeaders: operations.some(({ takesHeaders }) => takesHeaders),
    looseUploads: operations.flatMap(({ key, contract }) => {
      const part = contract.body?.["multipart/form-data"]?.properties?.file;
      return part && deref(part, schemas).type === "object" ? key : [];
    }),
    probes: { read: sample(test), write: write && sample(write) },
    identity: { key: test.key, path: namingPathIn(test.contract, schemas) },
  };
}

import { type Connector, nearest, suggest } from "@connecta/kit";
import { type Connection, type OperationRef, type OptionProblem, wildcard } from "@connecta/kit/host";
import type { PoolSettings, Settings } from "../settings.ts";
import { signInProblems } from "../sign-in/check-sign-in.ts";
import { sharedSecretProblems, tokenProblems } from "./identities.ts";
import { OperationPattern } from "./operation-pattern.ts";
import { mayName } from "./pool.ts";

type Path = OptionProblem["path"];
type AccessSettings = Pick<Settings, "pools" | "classification" | "auth" | "publicUrl">;

interface Mention {
  address: string;
  /** Where the address itself is written. */
  addressPath: Path;
  operations: { path: Path; pattern: string }[];
  writesOnly?: boolean;
}

/** `*` and `billing.*` cover whatever tools there are, so checking them loads nothing. */
export function coversAllTools(address: string): boolean {
  return address === "*" || address.endsWith(".*");
}

function mentionsIn(pool: PoolSettings, base: Path): Mention[] {
  const grants = pool.tools.map((entry, index): Mention => {
    const path = [...base, "tools", index];
    if (typeof entry === "string") return { address: entry, addressPath: path, operations: [] };
    const operations = entry.operations.map((pattern, position) => ({
      path: [...path, "operations", position],
      pattern,
    }));
    return { address: entry.address, addressPath: [...path, "address"], operations };
  });
  const rules = [
    ...pool.approvalRules.map((rule, index) => ({ rule, path: [...base, "approvalRules", index] })),
    ...pool.budgets.sumsPerDay.map((rule, index) => ({
      rule,
      path: [...base, "budgets", "sumsPerDay", index],
    })),
  ].map(({ rule: { address = "*", operation }, path }): Mention => {
    const operations = operation === undefined ? [] : [{ path: [...path, "operation"], pattern: operation }];
    return { address, addressPath: [...path, "address"], operations, writesOnly: true };
  });
  return [...grants, ...rules];
}

async function problemsOf(mention: Mention, connectors: readonly Connector[]): Promise<OptionProblem[]> {
  const { address, addressPath, operations } = mention;
  const named = connectors.filter(({ id }) => mayName(address, id));
  if (named.length === 0 && address !== "*") {
    const ids = connectors.map(({ id }) => id);
    return [
      {
        path: addressPath,
        message: `is "${address}", which names no connector. ${suggest(address.split(".")[0] as string, ids)}`,
      },
    ];
  }
  if (coversAllTools(address) && operations.length === 0) return [];

  const opened = await Promise.all(
    named.map(async (connector) => ({ id: connector.id, connection: await connector.open() })),
  );
  // Start-up waits for no server, so what may name one's tools is checked when it has listed them.
  const listsLater = opened.some(({ connection }) => connection.catalog !== undefined);
  return listsLater && /[.*]/.test(address) ? [] : mismatchesOf(mention, opened);
}

function mismatchesOf(
  { address, addressPath, operations, writesOnly }: Mention,
  opened: readonly { id: string; connection: Connection }[],
): OptionProblem[] {
  const test = wildcard(address);
  const tools = opened.flatMap(({ id, connection }) =>
    connection.tools.map((tool) => ({ address: `${id}.${tool.name}`, tool, connection })),
  );
  const matched = tools.filter((candidate) => test(candidate.address));
  if (matched.length === 0) {
    const all = tools.map((candidate) => candidate.address);
    const hint = address.includes(".") ? suggest(address, all) : `Did you mean "${address}.*"?`;
    return [{ path: addressPath, message: `is "${address}", which matches no tool. ${hint}` }];
  }
  return operations.flatMap(({ path, pattern }) => {
    const reachable = new Set<OperationRef>();
    for (const connection of new Set(matched.map((candidate) => candidate.connection))) {
      const effects = writesOnly
        ? ["write"]
        : matched.filter((candidate) => candidate.connection === connection).map(({ tool }) => tool.effect);
      const candidates = connection.operations.filter(({ effect }) => effects.includes(effect));
      const compiled = new OperationPattern(pattern, connection.operations);
      // A hand-written connector lists no operations, so there is nothing to hold a pattern against.
      if (
        (connection.operations.length === 0 && address !== "*") ||
        candidates.some((operation) => compiled.matches(operation))
      )
        return [];
      for (const operation of candidates) reachable.add(operation);
    }
    const closest = nearest(
      pattern,
      [...reachable].map(({ key }) => key),
      0.6,
    );
    return {
      path,
      message: `is "${pattern}", which matches no ${writesOnly ? "write" : "operation"} of ${address}.${closest ? ` Did you mean "${closest}"?` : ""}`,
    };
  });
}

function mentionsOf(settings: AccessSettings): Mention[] {
  return [
    ...Object.entries(settings.pools ?? {}).flatMap(([name, pool]) => mentionsIn(pool, ["pools", name])),
    ...Object.keys(settings.classification).map((address): Mention => {
      const path = ["classification", address];
      return { address, addressPath: path, operations: [] };
    }),
  ];
}

/** The grants and rules that are about one server alone, and match none of the tools that it has listed. */
export function unmatchedIn(settings: AccessSettings, id: string, connection: Connection): OptionProblem[] {
  return mentionsOf(settings)
    .filter(({ address }) => address.startsWith(`${id}.`) && !coversAllTools(address))
    .flatMap((mention) => mismatchesOf(mention, [{ id, connection }]));
}

/** Finds grants, rules and tokens that name nothing. A typo there would otherwise guard nothing, silently. */
export async function checkAccess(
  settings: AccessSettings,
  connectors: readonly Connector[],
): Promise<OptionProblem[]> {
  const ids = connectors.map(({ id }) => id);
  const twice = ids
    .filter((id, index) => ids.indexOf(id) !== index)
    .map((id) => ({ path: ["connectors", id], message: "is the id of two connectors" }));
  const unmatched = await Promise.all(mentionsOf(settings).map((mention) => problemsOf(mention, connectors)));
  const signIn = signInProblems(settings);
  return [
    ...twice,
    ...unmatched.flat(),
    ...tokenProblems(settings),
    ...sharedSecretProblems(settings),
    ...signIn,
  ];
}

import type { Contract, Route, Schema } from "@connecta/kit";
import type { Index } from "./compile.ts";
import { keyOf } from "./route.ts";
import { isGeneratedName } from "./schema/share.ts";
import { mapChildren, mapContract, referencesFrom, schemasOf } from "./schema/walk.ts";

export interface Changes {
  added: string[];
  removed: string[];
  /** For each changed operation, which of "route", "request" and "reply" differ. */
  changed: Map<string, string[]>;
}

/** What differs between two indexes, counting changes in the schemas that an operation refers to. */
export function changesBetween(previous: Index, next: Index): Changes {
  const before = unshare(previous);
  const after = unshare(next);
  const affected = affectedNames(before.named, after.named);
  const differs = (a: Contract, b: Contract): boolean =>
    !same(a, b) || !referencesFrom(schemasOf(b)).isDisjointFrom(affected);

  const changed = new Map<string, string[]>();
  for (const [key, now] of after.operations) {
    const old = before.operations.get(key);
    if (!old) continue;
    const parts = [
      same(old.route, now.route) ? [] : "route",
      differs(old.request, now.request) ? "request" : [],
      differs(old.reply, now.reply) ? "reply" : [],
    ].flat();
    if (parts.length > 0) changed.set(key, parts);
  }
  return {
    added: [...after.operations.keys()].filter((key) => !before.operations.has(key)),
    removed: [...before.operations.keys()].filter((key) => !after.operations.has(key)),
    changed,
  };
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

interface Unshared {
  operations: Map<string, { route: Route; request: Contract; reply: Contract }>;
  named: Map<string, Schema>;
}

/** Puts shared schemas back in place: whether one is shared depends on other operations, and is no change. */
function unshare({ routes, contracts }: Index): Unshared {
  const inline = (schema: Schema, within: string[] = []): Schema => {
    const name = schema.$ref;
    if (name === undefined) return mapChildren(schema, (child) => inline(child, within));
    if (!isGeneratedName(name)) return schema;
    return within.includes(name) ? {} : inline(contracts.schemas[name] ?? {}, [...within, name]);
  };
  const operations: Unshared["operations"] = new Map();
  for (const { unreviewed: _, ...route } of routes) {
    const { reply, emptyReply, ...request } = mapContract(contracts.operations[keyOf(route)] ?? {}, inline);
    operations.set(keyOf(route), { route, request, reply: { reply, emptyReply } });
  }
  const components = Object.entries(contracts.schemas).filter(([name]) => !isGeneratedName(name));
  return { operations, named: new Map(components.map(([name, schema]) => [name, inline(schema)])) };
}

/** The schemas that changed, and those that lead to one. */
function affectedNames(before: Map<string, Schema>, after: Map<string, Schema>): Set<string> {
  const links = [...after].flatMap(([from, schema]) =>
    [...referencesFrom([schema])].map((to) => ({ from, to })),
  );
  const users = Map.groupBy(links, ({ to }) => to);
  const affected = new Set([...after.keys()].filter((name) => !same(before.get(name), after.get(name))));
  for (const name of affected) for (const { from } of users.get(name) ?? []) affected.add(from);
  return affected;
}

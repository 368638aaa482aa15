import type { Contract, Contracts, Schema } from "@connecta/kit";
import { childrenOf, mapChildren, mapContract, referencesFrom, schemasOf } from "./walk.ts";

/** Below this many characters, a reference saves too little to be worth following. */
const MIN_SHARED_LENGTH = 72;

export const isGeneratedName = (name: string): boolean => name.startsWith("~");

/** A name that depends only on the text (64-bit FNV-1a), so that a recompile leaves it alone. */
export function contentName(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  }
  return `~${hash.toString(36).slice(-8)}`;
}

export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : a > b ? 1 : 0);

/** Drops the schemas that no operation reaches, and stores each large repeated anonymous one once. */
export function shareSchemas(operations: Map<string, Contract>, named: Map<string, Schema>): Contracts {
  const roots = [...operations.values()].flatMap(schemasOf);
  const reached = referencesFrom(roots, named);
  const kept = [...named].filter(([name]) => reached.has(name));

  const uses = new Map<string, number>();
  const count = (schema: Schema): void => {
    const text = JSON.stringify(schema);
    if (text.length < MIN_SHARED_LENGTH) return;
    const before = uses.get(text) ?? 0;
    uses.set(text, before + 1);
    // The inside of a repeat is stored once too, so it is counted once.
    if (before === 0) childrenOf(schema).forEach(count);
  };
  // A component's own top level is never shared: two names must not lead to one schema.
  [...roots, ...kept.flatMap(([, schema]) => childrenOf(schema))].forEach(count);

  const shared = new Map<string, Schema>();
  const names = new Map<string, string>();
  const share = (schema: Schema): Schema => {
    const text = JSON.stringify(schema);
    if (text.length < MIN_SHARED_LENGTH) return schema;
    if (uses.get(text) === 1 || schema.writeOnly || schema.$ref !== undefined)
      return mapChildren(schema, share);
    let name = names.get(text);
    if (name === undefined) {
      const body = mapChildren(schema, share);
      name = contentName(text);
      while (shared.has(name) || named.has(name)) name = contentName(name + text);
      names.set(text, name);
      shared.set(name, body);
    }
    return { $ref: name };
  };

  const contracts = [...operations].map(([key, contract]) => [key, mapContract(contract, share)]);
  const schemas = kept.map(([name, schema]): [string, Schema] => [name, mapChildren(schema, share)]);
  return {
    operations: Object.fromEntries(contracts),
    schemas: Object.fromEntries([...schemas, ...shared].sort(byKey)),
  };
}

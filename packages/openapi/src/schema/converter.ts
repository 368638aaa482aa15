import { isObject, type Schema } from "@connecta/kit";
import {
  brokenReference,
  DescriptionError,
  listOf,
  lookUp,
  type Node,
  nodeOf,
  skipIfFlawed,
  stepsOf,
} from "../description.ts";
import { type Alternative, alternativesOf, combine, NULL, OPEN, type Opener } from "./alternatives.ts";
import { asWriteOnly, blendsOf } from "./blend.ts";
import { addsDetail, type Direction, isStructured, type MergeContext, merge } from "./merge.ts";
import { contentName } from "./share.ts";
import { unionOf } from "./union.ts";
import { branchesIn, childrenOf } from "./walk.ts";

/** In a reply a short enum tells variants apart; a long one is only a list of currencies or time zones. */
const MAX_REPLY_VALUES = 8;
const MAX_DEPTH = 100;
/** References that lead to each other twice over make work, or a schema, that doubles with each one. */
const MAX_OPENINGS = 5000;
const MAX_INLINE_SIZE = 10_000;

/** Turns a description's schemas into the index's, for one direction. */
export class Converter implements MergeContext {
  readonly direction: Direction;
  readonly #root: Node;
  readonly #warn: (message: string) => void;
  readonly #isPrivate: (node: Node) => boolean;
  readonly #named = new Map<string, Schema>();
  /** Components that were referred to by name, each with its source. */
  readonly #wanted = new Map<string, string>();
  readonly #names = new Map<string, string | undefined>();
  readonly #targets = new Map<string, unknown>();
  readonly #ids = new Map<Node, number>();
  readonly #done = new Map<string, Schema>();
  /** Conversions under way. One that meets itself is given a name to refer to. */
  readonly #active = new Map<string, { name?: string }>();
  readonly #mixable = new Set<Schema>();
  readonly #sizes = new WeakMap<Schema, number>();
  #inComponents = false;

  constructor(
    root: Node,
    direction: Direction,
    warn: (message: string) => void,
    isPrivate = (node: Node): boolean => node.writeOnly === true,
  ) {
    this.#isPrivate = isPrivate;
    this.#root = root;
    this.direction = direction;
    this.#warn = warn;
  }

  convert(...schemas: unknown[]): Schema {
    const parts = [...new Set(schemas.filter(isObject))];
    const key = parts.map((part) => this.#idOf(part)).join();
    const done = this.#done.get(key);
    if (done) return done;
    const active = this.#active.get(key);
    if (active) {
      active.name ??= contentName(JSON.stringify([this.direction, parts]));
      return { $ref: active.name };
    }

    if (this.#active.size >= MAX_DEPTH) {
      this.#warn(`A schema is nested more than ${MAX_DEPTH} levels deep. Any value is allowed below that.`);
      return {};
    }

    const entry: { name?: string } = {};
    this.#active.set(key, entry);
    try {
      let schema = this.#build(parts);
      if (this.#sizeOf(schema) > MAX_INLINE_SIZE && !schema.writeOnly)
        entry.name ??= contentName(`${this.direction} ${key}`);
      if (entry.name) {
        this.#named.set(entry.name, schema);
        schema = { $ref: entry.name };
      }
      this.#done.set(key, schema);
      return schema;
    } finally {
      this.#active.delete(key);
    }
  }

  isReadOnly = (schema: unknown): boolean => this.#mentions([schema], (node) => node.readOnly === true);

  mayBeArray(schema: unknown): boolean {
    return this.#mentions(
      [schema],
      (node) => node.items !== undefined || [node.type].flat().includes("array"),
    );
  }

  /** Converts every component that was referred to, and gives all named schemas. Call it once, last. */
  finish(): Map<string, Schema> {
    this.#inComponents = true;
    for (const [name, ref] of this.#wanted) {
      const source = nodeOf(this.#target(ref));
      const parts = this.direction === "request" && hasSubtypes(source) ? [source, OPEN] : [source];
      this.#named.set(name, {});
      skipIfFlawed(`the schema ${name}`, this.#warn, () => this.#named.set(name, this.#build(parts, ref)));
    }
    for (const [name, schema] of this.#named) {
      // Aliases that only lead to each other would send whoever follows them round for ever.
      if (branchesIn(schema, this.#named).length === 0) this.#named.set(name, {});
    }
    const blends = [...this.#mixable].map((union) => ({ union, extra: blendsOf(union, this.#named) }));
    for (const { union, extra } of blends) union.anyOf = [...(union.anyOf ?? []), ...extra];
    return this.#named;
  }

  #build(parts: Node[], self?: string): Schema {
    const path = self === undefined ? [] : [self];
    const open = this.#opener(path, true);
    const branches = combine(parts.map((part) => alternativesOf(part, open))).flatMap((alternative) =>
      this.#settle(alternative, path),
    );
    // Parts that contradict each other usually mean that one overrides the other, so each is allowed.
    if (branches.length === 0 && parts.length > 1) branches.push(...parts.map((part) => this.convert(part)));

    let schema = unionOf(branches, this.direction === "reply" ? MAX_REPLY_VALUES : undefined);
    if (this.#mentions(parts, this.#isPrivate)) schema = asWriteOnly(schema);
    if (schema.anyOf && this.direction === "request" && this.#mentions(parts, allowsMixing)) {
      this.#mixable.add(schema);
    }
    return schema;
  }

  /** A component that is only wrapped stays a reference; anything else is opened and merged. */
  #settle(alternative: Alternative, path: string[]): Schema[] {
    const refs = alternative.filter((term) => typeof term === "string");
    const [ref] = refs;
    const name = refs.length === 1 && ref !== undefined ? this.#nameOf(ref) : undefined;
    const changesIt = (term: Node): boolean => term === NULL || addsDetail(term, this.direction);
    if (ref !== undefined && name !== undefined && !alternative.filter(isObject).some(changesIt)) {
      this.#wanted.set(name, ref);
      return [{ $ref: name }];
    }
    const open = this.#opener(path, false);
    return combine(alternative.map((term) => (isObject(term) ? [[term]] : open(term)))).flatMap(
      (terms) => merge(terms.filter(isObject), this) ?? [],
    );
  }

  #opener(path: string[], keepNames: boolean, budget = { left: MAX_OPENINGS }): Opener {
    return (ref) => {
      if (--budget.left < 0)
        throw new DescriptionError(`its schema combines more than ${MAX_OPENINGS} others`);
      // A subtype often includes its parent, which lists the subtype among its choices.
      if (path.includes(ref)) return [[]];
      if (keepNames && this.#nameOf(ref) !== undefined) return [[ref]];
      const target = this.#target(ref);
      if (target === undefined) {
        // One flaw in a shared component would otherwise cost every operation that can reach it.
        if (!this.#inComponents) throw brokenReference(ref);
        this.#warn(`${brokenReference(ref).message}. Any value is allowed in its place.`);
      }
      return alternativesOf(target, this.#opener([...path, ref], keepNames, budget));
    };
  }

  /** The name that a reference keeps. Scalars, and places inside a component, have none. */
  #nameOf(ref: string): string | undefined {
    if (!this.#names.has(ref)) {
      const [components, schemas, name, ...deeper] = stepsOf(ref) ?? [];
      const isComponent = components === "components" && schemas === "schemas" && deeper.length === 0;
      this.#names.set(
        ref,
        isComponent && this.#mentions([this.#target(ref)], isStructured) ? name : undefined,
      );
    }
    return this.#names.get(ref);
  }

  /** Looks through references and combinators, but not into properties or items. */
  #mentions(schemas: unknown[], test: (node: Node) => boolean): boolean {
    const pending = new Set(schemas);
    for (const node of pending) {
      if (!isObject(node)) continue;
      if (test(node)) return true;
      if (typeof node.$ref === "string") pending.add(this.#target(node.$ref));
      for (const list of [node.allOf, node.anyOf, node.oneOf])
        for (const next of listOf(list)) pending.add(next);
    }
    return false;
  }

  #target(ref: string): unknown {
    if (!this.#targets.has(ref)) this.#targets.set(ref, lookUp(this.#root, ref));
    return this.#targets.get(ref);
  }

  /** How many schemas it would take to write this one out. */
  #sizeOf(schema: Schema): number {
    const size =
      this.#sizes.get(schema) ?? childrenOf(schema).reduce((sum, child) => sum + this.#sizeOf(child), 1);
    this.#sizes.set(schema, size);
    return size;
  }

  #idOf(node: Node): number {
    const id = this.#ids.get(node) ?? this.#ids.size;
    this.#ids.set(node, id);
    return id;
  }
}

function allowsMixing(node: Node): boolean {
  return listOf(node.anyOf).length > 1 && node.discriminator === undefined;
}

/** A discriminator without a list of choices: a subtype, with properties of its own, may be sent instead. */
function hasSubtypes(node: Node): boolean {
  if (node.discriminator !== undefined) return node.oneOf === undefined && node.anyOf === undefined;
  return listOf(node.allOf).filter(isObject).some(hasSubtypes);
}

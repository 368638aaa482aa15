import type { OperationKey } from "../operations/format.ts";
import type { Schema, Schemas } from "../schema/schema.ts";
import { wildcard } from "../values/text.ts";
import { TaggedTypes } from "./tagged-types.ts";

/**
 * Where secrets are in a vendor's values. A path is keys joined by dots: arrays are looked through,
 * `*` is any one key, and the empty path is the whole value.
 */
export interface SecretRules {
  /** Keys that are secret wherever they occur, declared or not. */
  anywhere?: readonly (string | { test(key: string): boolean })[];
  /** Paths that are secret wherever they start, declared or not. */
  paths?: readonly string[];
  /** Whether what a schema marks `writeOnly` is secret too. */
  writeOnly?: boolean;
  /** Paths inside a named schema, wherever the description nests it. */
  schemas?: Record<string, readonly string[]>;
  /** Paths from the root of one operation's value. A key may use `*`. */
  operations?: Record<OperationKey, readonly string[]>;
  /** The key by which objects state their own type, so that `schemas` also holds where nothing is declared. */
  typeField?: string;
  /** Paths that are secret only in some objects of a type, by the value of `typeField`. */
  sometimes?: Record<string, { when(object: Record<string, unknown>): boolean; paths: readonly string[] }>;
  /** Secrets that can be told by their spelling, inside any text. Each matches at least 12 characters. */
  patterns?: readonly RegExp[];
}

/** What is left of a rule's path at some depth. */
interface Trail {
  secret: boolean;
  next: Map<string, Trail>;
}

type Part = Schema | Trail;

const MAX_REMEMBERED_KEYS = 512;
const isTrail = (part: Part): part is Trail => "next" in part;

function trailOf(paths: readonly string[]): Trail {
  const root: Trail = { secret: false, next: new Map() };
  for (const path of paths) {
    let trail = root;
    for (const key of path === "" ? [] : path.split(".")) {
      if (!trail.next.has(key)) trail.next.set(key, { secret: false, next: new Map() });
      trail = trail.next.get(key) as Trail;
    }
    trail.secret = true;
  }
  return root;
}

/** The way from a place to one of its keys. */
interface Edge {
  /** Found when a value there first needs it. */
  place?: Place;
  /** The last scrub that found nothing in the key itself. */
  clearedBy?: unknown;
}

/** A position in a value: a state of an automaton that is built as replies reach it. */
export class Place {
  readonly secret: boolean;
  readonly parts: readonly Part[];
  readonly #map: SecretMap;
  readonly #edges = new Map<string, Edge>();
  readonly #typed = new Map<readonly Part[], Place>();

  constructor(map: SecretMap, parts: readonly Part[]) {
    this.#map = map;
    this.parts = parts;
    this.secret = parts.some((part) => isTrail(part) && part.secret);
  }

  child(key: string): Place {
    const edge = this.edge(key);
    edge.place ??= this.#map.step(this.parts, key);
    return edge.place;
  }

  edge(key: string): Edge {
    let edge = this.#edges.get(key);
    if (edge === undefined) {
      edge = { place: undefined, clearedBy: undefined };
      // Keys can be users' data, so only so many are remembered.
      if (this.#edges.size < MAX_REMEMBERED_KEYS) this.#edges.set(key, edge);
    }
    return edge;
  }

  /** This place, with the rules for the type that `object` says it has, and without those of other types. */
  enter(object: Record<string, unknown>): Place {
    const parts = this.#map.partsFor(object);
    if (parts === undefined) return this;
    let place = this.#typed.get(parts);
    if (place === undefined) {
      place = this.#map.placeOf([...this.#map.withoutOtherTypes(this.parts, object), ...parts]);
      this.#typed.set(parts, place);
    }
    return place;
  }
}

export class SecretMap {
  readonly #rules: SecretRules;
  readonly #schemas: Schemas;
  readonly #schemaTrails: Map<string, Trail>;
  readonly #everywhere: Trail[];
  readonly #types: TaggedTypes;
  readonly #conditions = new Map<
    unknown,
    { when(object: Record<string, unknown>): boolean; parts: Part[] }
  >();
  readonly #trailNames = new Map<Trail, string>();
  readonly #ids = new Map<Part, number>();
  readonly #places = new Map<string, Place>();
  readonly #secret = new Place(this, [trailOf([""])]);

  constructor(rules: SecretRules, schemas: Schemas) {
    this.#rules = rules;
    this.#schemas = schemas;
    this.#everywhere = rules.paths?.length ? [trailOf(rules.paths)] : [];
    this.#schemaTrails = new Map(
      Object.entries(rules.schemas ?? {}).map(([name, paths]) => [name, trailOf(paths)]),
    );
    this.#types = new TaggedTypes(schemas, rules.typeField);
    for (const [name, trail] of this.#schemaTrails) this.#trailNames.set(trail, name);
    for (const [tag, { when, paths }] of Object.entries(rules.sometimes ?? {})) {
      this.#conditions.set(tag, { when, parts: [...(this.#types.withTag(tag) ?? []), trailOf(paths)] });
    }
  }

  #tagOf(part: Part): unknown {
    const schema = isTrail(part) ? this.#schemas[this.#trailNames.get(part) ?? ""] : part;
    return schema && this.#types.tagOf(schema);
  }

  /** The place at the top of an operation's value, which has one of the given schemas. */
  root(operation: OperationKey, schemas: readonly Schema[]): Place {
    const paths = Object.entries(this.#rules.operations ?? {})
      .filter(([pattern]) => wildcard(pattern)(operation))
      .flatMap(([, found]) => found);
    return this.placeOf(paths.length > 0 ? [...schemas, trailOf(paths)] : schemas);
  }

  partsFor(object: Record<string, unknown>): readonly Part[] | undefined {
    const { typeField } = this.#rules;
    const tag = typeField === undefined ? undefined : object[typeField];
    if (tag === undefined) return undefined;
    const condition = this.#conditions.get(tag);
    return condition?.when(object) ? condition.parts : this.#types.withTag(tag);
  }

  /** An invoice's `number` is no secret just because a card could have been in its place. */
  withoutOtherTypes(parts: readonly Part[], object: Record<string, unknown>): readonly Part[] {
    const stated = object[this.#rules.typeField ?? ""];
    // A type that was not expected here may mean a stale description, so every rule stays.
    if (!parts.some((part) => !isTrail(part) && this.#tagOf(part) === stated)) return parts;
    return parts.filter((part) => {
      const tag = this.#tagOf(part);
      return tag === undefined || tag === stated;
    });
  }

  step(parts: readonly Part[], key: string): Place {
    const named = this.#rules.anywhere?.some((name) =>
      typeof name === "string" ? name === key : name.test(key),
    );
    if (named) return this.#secret;
    const next = [...parts, ...this.#everywhere].flatMap((part): (Part | boolean | undefined)[] => {
      if (isTrail(part)) return [part.next.get(key), part.next.get("*")];
      const declared = part.properties !== undefined && Object.hasOwn(part.properties, key);
      return [declared ? part.properties?.[key] : part.additionalProperties];
    });
    return this.placeOf(next.filter((part) => typeof part === "object"));
  }

  /** Every branch of a union applies at once: a field that is secret in one is withheld until a tag says otherwise. */
  placeOf(start: readonly Part[]): Place {
    const reached = new Set(start);
    for (const part of reached) {
      if (isTrail(part)) continue;
      if (part.writeOnly && this.#rules.writeOnly) return this.#secret;
      const named =
        part.$ref === undefined ? [] : [this.#schemas[part.$ref], this.#schemaTrails.get(part.$ref)];
      // A description can repeat a type under another name; its tag still says what it is.
      const namesakes = this.#types.withTag(this.#tagOf(part)) ?? [];
      for (const inner of [...named, ...namesakes, part.items, ...(part.anyOf ?? [])])
        if (inner) reached.add(inner);
    }
    const parts = [...reached].filter(
      (part) => isTrail(part) || part.properties || part.additionalProperties,
    );
    for (const part of parts) if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
    const id = parts
      .map((part) => this.#ids.get(part))
      .sort()
      .join();
    let place = this.#places.get(id);
    if (place === undefined) {
      place = new Place(this, parts);
      this.#places.set(id, place);
    }
    return place;
  }
}

/** The top of a value in which no field is secret for its name or its place. */
export const UNMARKED: Place = new SecretMap({}, {}).placeOf([]);

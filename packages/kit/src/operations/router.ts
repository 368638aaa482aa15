import { escapeRegExp } from "../values/text.ts";
import type { SlashParams } from "./path.ts";

interface Node<T> {
  literals?: Map<string, Node<T>>;
  /** Segments such as `{id}:copy`, by their shape. */
  compounds?: Map<string, { expression: RegExp; node: Node<T> }>;
  parameter?: Node<T>;
  rest?: Node<T>;
  items?: T[];
}

export interface PathMatch<T> {
  /** Everything registered for the matched path, of any method. */
  items: T[];
  /** The placeholders' values, in order. */
  values: string[];
}

/** Matches concrete paths to templates. A literal segment wins whatever the method, so it is never taken for an id. */
export class Router<T> {
  readonly #root: Node<T> = {};
  readonly #slashes: SlashParams;

  constructor(slashes: SlashParams) {
    this.#slashes = slashes;
  }

  add(template: string, item: T): void {
    const segments = template.slice(1).split("/");
    const node = segments.reduce(
      (parent, segment, index) => this.#child(parent, segment, index === segments.length - 1),
      this.#root,
    );
    node.items = [...(node.items ?? []), item];
  }

  match(segments: readonly string[]): PathMatch<T> | undefined {
    return this.#descend(this.#root, segments, 0, []);
  }

  #child(parent: Node<T>, segment: string, last: boolean): Node<T> {
    if (!segment.includes("{")) {
      parent.literals ??= new Map();
      if (!parent.literals.has(segment)) parent.literals.set(segment, {});
      return parent.literals.get(segment) as Node<T>;
    }
    const name = /^\{([^{}]+)\}$/.exec(segment)?.[1];
    if (name !== undefined) {
      const kind = last && this.#slashes[name] === "segments" ? "rest" : "parameter";
      parent[kind] ??= {};
      return parent[kind];
    }
    const shape = segment
      .split(/\{[^{}]+\}/)
      .map(escapeRegExp)
      .join("(.+?)");
    parent.compounds ??= new Map();
    const compound = parent.compounds.get(shape) ?? { expression: new RegExp(`^${shape}$`, "s"), node: {} };
    parent.compounds.set(shape, compound);
    return compound.node;
  }

  #descend(
    node: Node<T>,
    segments: readonly string[],
    index: number,
    values: string[],
  ): PathMatch<T> | undefined {
    const segment = segments[index];
    if (segment === undefined) return node.items && { items: node.items, values };
    const literal = node.literals?.get(segment);
    let found = literal && this.#descend(literal, segments, index + 1, values);
    if (found !== undefined || segment === "") return found;
    for (const compound of node.compounds?.values() ?? []) {
      const parts = compound.expression.exec(segment);
      if (parts) found ??= this.#descend(compound.node, segments, index + 1, [...values, ...parts.slice(1)]);
    }
    found ??= node.parameter && this.#descend(node.parameter, segments, index + 1, [...values, segment]);
    return (
      found ??
      (node.rest?.items && { items: node.rest.items, values: [...values, segments.slice(index).join("/")] })
    );
  }
}

import { invalidArgs, nearest } from "@connecta/kit";
import { nameOf, type Scope } from "./options.ts";

/** An owner, or one of its repositories. */
export interface Target {
  owner: string;
  repo?: string;
}

/** GitHub's names ignore case. */
export function sameName(a: string | undefined, b: string | undefined): boolean {
  return a?.toLowerCase() === b?.toLowerCase();
}

/** What the operator granted. Every answer is offline. */
export class Scopes {
  readonly all: readonly Scope[];
  readonly #byName: Map<string, Scope>;

  constructor(scopes: readonly Scope[], readOnly = false) {
    this.all = readOnly ? scopes.map(({ owner, repo }) => ({ owner, repo, access: "read" })) : scopes;
    this.#byName = new Map(this.all.map((scope) => [nameOf(scope).toLowerCase(), scope]));
  }

  /** The scope that governs a target: its own entry, else its owner's. */
  find(target: Target): Scope | undefined {
    return this.#byName.get(nameOf(target).toLowerCase()) ?? this.#byName.get(target.owner.toLowerCase());
  }

  require(target: Target): Scope {
    return this.find(target) ?? this.#refuse(target);
  }

  /** The fewest targets that cover what may be read, of one owner or of all. */
  cover(owner?: string): Target[] {
    const targets = this.all
      .filter((scope) => owner === undefined || sameName(scope.owner, owner))
      .filter((scope) => scope.repo === undefined || this.find({ owner: scope.owner }) === undefined);
    if (owner !== undefined && targets.length === 0) this.#refuse({ owner });
    return targets.map(({ owner, repo }) => ({ owner, repo }));
  }

  #refuse(target: Target): never {
    const candidates = this.all.map(({ owner, repo }) =>
      target.repo === undefined ? owner : nameOf({ owner, repo: repo ?? target.repo }),
    );
    const name = nameOf(target);
    throw invalidArgs(
      `${name} is outside this connector's scopes. The nearest inside is ${nearest(name, candidates, 2)}; list_scopes shows them all.`,
    );
  }
}

/** A scope in a few words, for the guide. */
export function describeScope({ owner, repo = "*", access, workflows, writes = [] }: Scope): string {
  const may = [
    "read",
    ...(access === "write" ? ["releases", "merges", ...writes] : []),
    ...(workflows ? ["workflow changes"] : []),
  ];
  return `${owner}/${repo} (${may.join(", ")})`;
}

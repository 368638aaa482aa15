import { lazy, type Scrub, scrubber } from "@connecta/kit/host";
import { UNMARKED, withhold } from "@connecta/kit/protocol";

/** A user chooses these, and must not be able to blank an ordinary word in what everyone else reads. */
const SHORTEST = 12;
/** A matcher takes some 0.25 ms a secret to make, so a change remakes only that of a few connectors. */
const GROUP_SIZE = 32;

interface Group {
  held: Map<object, readonly string[]>;
  scrub: () => Scrub;
}

/**
 * The secrets of the connectors that a host has attached. They come and go with its users, so they are taken out in a
 * pass of their own: among the gateway's other secrets, each change would have every connector remake its matcher.
 */
export class AttachedSecrets {
  #groups: Group[] = [];
  scrub: Scrub = (text) => text;

  /** Replaces what was held for this holder. */
  hold(holder: object, secrets: readonly string[]): void {
    const long = secrets.filter(({ length }) => length >= SHORTEST);
    const { held } =
      this.#groups.find(({ held }) => held.has(holder)) ??
      this.#groups.find(({ held }) => held.size < GROUP_SIZE) ??
      ({ held: new Map() } as Pick<Group, "held">);
    if (long.length > 0) held.set(holder, long);
    else if (!held.delete(holder)) return;

    const groups = this.#groups.filter((group) => group.held !== held);
    if (held.size > 0) groups.push({ held, scrub: lazy(() => scrubber([...held.values()].flat())) });
    this.#groups = groups;
    // A new function, since `withhold` remembers which keys each has cleared.
    this.scrub = (text) => groups.reduce((clean, { scrub }) => scrub()(clean), text);
  }

  release(holder: object): void {
    this.hold(holder, []);
  }

  /** It works on a copy, since a tool may answer with objects that it keeps. */
  withhold(data: unknown): unknown {
    return this.#groups.length === 0 ? data : withhold(structuredClone(data), UNMARKED, this.scrub);
  }
}

import { lazy, type Scrub, scrubber } from "@connecta/kit/host";

/** A user can choose these, and must not be able to blank an ordinary word in what everyone else reads. */
const SHORTEST = 12;
/** A matcher takes some 0.25 ms a secret to make, so a change remakes only that of a few holders. */
const GROUP_SIZE = 32;

type Holder = object | string;

interface Group {
  held: Map<Holder, readonly string[]>;
  scrub: () => Scrub;
}

/** Only what changes is copied, since a tool may answer with objects that it keeps. */
function scrubbed(value: unknown, scrub: Scrub): unknown {
  if (typeof value === "string") return scrub(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => scrubbed(item, scrub));
    return items.some((item, index) => item !== value[index]) ? items : value;
  }
  const object = value as Record<string, unknown>;
  let changed: Map<string, [string, unknown]> | undefined;
  for (const key in object) {
    const [name, item] = [scrub(key), scrubbed(object[key], scrub)];
    if (name === key && item === object[key]) continue;
    changed ??= new Map();
    changed.set(key, [name, item]);
  }
  return changed
    ? Object.fromEntries(Object.entries(object).map((entry) => changed.get(entry[0]) ?? entry))
    : value;
}

/**
 * Secrets that come and go: connected accounts' tokens, and those of the connectors that a host has attached. They are
 * taken out in a pass of their own: among the others, each change would have every connector remake its matcher.
 */
export class ChangingSecrets {
  #groups: Group[] = [];
  scrub: Scrub = (text) => text;

  /** Replaces what was held for this holder. */
  hold(holder: Holder, secrets: readonly string[]): void {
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
    this.scrub = (text) =>
      text.length < SHORTEST ? text : groups.reduce((clean, { scrub }) => scrub()(clean), text);
  }

  release(holder: Holder): void {
    this.hold(holder, []);
  }

  withhold(data: unknown): unknown {
    return this.#groups.length === 0 ? data : scrubbed(data, this.scrub);
  }
}

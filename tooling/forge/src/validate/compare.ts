/** A parameter, or a part of one. A schema may contain itself, so what is inside is made only when asked for. */
export interface Value {
  type: string;
  /** A provider is free to leave it out. */
  mayLack?: boolean;
  /** What it was read from, by which it is known when it is met again. */
  schemas?: object[];
  items?(): Value | undefined;
  members?(): [name: string, value: Value][];
}

/** One place in a request, as the provider has it and as each second reading has it. */
export interface Pair {
  /** As in `body parts[].grams`. */
  label: string;
  built?: Value;
  read: Value[];
}

export function pairsOf(built: [string, Value][], read: [string, Value][], prefix = ""): Pair[] {
  const [own, theirs] = [new Map(built), Map.groupBy(read, ([name]) => name)];
  return [...new Set([...own.keys(), ...theirs.keys()])].map((name) => ({
    label: prefix + name,
    built: own.get(name),
    read: theirs.get(name)?.map(([, value]) => value) ?? [],
  }));
}

/** Where one side says nothing of what is inside, there is nothing to compare. */
function inside({ label, built, read }: Pair): Pair[] {
  const items = { built: built?.items?.(), read: read.flatMap((value) => value.items?.() ?? []) };
  const [own, theirs] = [built?.members?.() ?? [], read.flatMap((value) => value.members?.() ?? [])];
  return [
    ...(items.built && items.read.length > 0 ? [{ label: `${label}[]`, ...items }] : []),
    ...(own.length > 0 && theirs.length > 0 ? pairsOf(own, theirs, `${label}.`) : []),
  ];
}

/** These pairs and all that is inside them. The same two schemas are opened once, at their shallowest place. */
export function atEveryDepth(top: Pair[]): Pair[] {
  const numbers = new Map<object, number>();
  const numberOf = (schema: object): number | undefined =>
    numbers.get(schema) ?? numbers.set(schema, numbers.size).get(schema);
  const opened = new Set<string>();
  const pairs = [...top];
  for (const pair of pairs) {
    const identity = [pair.built, ...pair.read].map((value) => value?.schemas?.map(numberOf)).join(" ");
    if (!opened.has(identity)) pairs.push(...inside(pair));
    opened.add(identity);
  }
  return pairs;
}

import { parseArgs } from "node:util";

/**
 * Reads flags that each take a whole number, and the names of the parts to run (default: all).
 * Wrong usage ends the process with status 2.
 */
export function readOptions<Name extends string>(
  defaults: Record<Name, number>,
  allParts: string[] = [],
): { counts: Record<Name, number>; parts: string[] } {
  const names = Object.keys(defaults) as Name[];
  try {
    const { values, positionals } = parseArgs({
      options: Object.fromEntries(names.map((name) => [name, { type: "string" as const }])),
      allowPositionals: true,
    });
    const stray = positionals.find((part) => !allParts.includes(part));
    if (stray !== undefined) throw new Error(`"${stray}" is not an argument here.`);
    const counts = { ...defaults };
    for (const name of names) {
      const text = values[name] ?? String(defaults[name]);
      if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} must be a whole number, 1 or more.`);
      counts[name] = Number(text);
    }
    return { counts, parts: positionals.length === 0 ? allParts : positionals };
  } catch (error) {
    const usage = [...allParts, ...names.map((name) => `--${name} ${defaults[name]}`)];
    console.error(`${(error as Error).message}\nArguments: [${usage.join("] [")}]`);
    process.exit(2);
  }
}

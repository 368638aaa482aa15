import { parseArgs } from "node:util";

/** Reads flags that each take a whole number. Wrong usage ends the process with status 2. */
export function readCounts<Name extends string>(defaults: Record<Name, number>): Record<Name, number> {
  const names = Object.keys(defaults) as Name[];
  try {
    const { values } = parseArgs({
      options: Object.fromEntries(names.map((name) => [name, { type: "string" as const }])),
    });
    const counts = { ...defaults };
    for (const name of names) {
      const text = values[name] ?? String(defaults[name]);
      if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} must be a whole number, 1 or more.`);
      counts[name] = Number(text);
    }
    return counts;
  } catch (error) {
    const usage = names.map((name) => `--${name} ${defaults[name]}`).join(" ");
    console.error(`${(error as Error).message}\nThe options, with their defaults: ${usage}`);
    process.exit(2);
  }
}

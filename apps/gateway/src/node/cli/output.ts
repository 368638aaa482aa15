import { inert } from "../../inert.ts";

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(inert(value, 2));
}

/** Others' text, on one line and with nothing on which a terminal would act. */
export function plainLine(text: string): string {
  return inert(text).slice(1, -1).replaceAll('\\"', '"');
}

export function isoTime(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : new Date(ms).toISOString();
}

/** Prints rows as JSON, or as a table of the named columns. */
export function printRows<Row extends object>(
  rows: Row[],
  columns: (keyof Row & string)[],
  json: boolean | undefined,
  whenEmpty: string,
): void {
  if (json) printJson(rows);
  else if (rows.length === 0) print(whenEmpty);
  else {
    const heading = columns.map((column) => column.replace(/[A-Z]/g, " $&").toUpperCase());
    const table = [heading, ...rows.map((row) => columns.map((column) => String(row[column] ?? "-")))];
    const widths = columns.map((_column, index) =>
      table.reduce((width, cells) => Math.max(width, cells[index]?.length ?? 0), 0),
    );
    print(
      table
        .map((cells) =>
          cells
            .map((cell, index) => cell.padEnd(widths[index] ?? 0))
            .join("  ")
            .trimEnd(),
        )
        .join("\n"),
    );
  }
}

export function factLines(facts: Record<string, unknown>): string[] {
  return Object.entries(facts).flatMap(([name, value]) =>
    value === undefined ? [] : `${`${name}:`.padEnd(17)}${value}`,
  );
}

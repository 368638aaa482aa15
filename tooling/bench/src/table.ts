/** A Markdown table that also lines up in a terminal. The first row is its heading. */
export function markdownTable(rows: string[][]): string {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return [heading, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");

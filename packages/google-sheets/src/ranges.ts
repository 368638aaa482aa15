import { invalidArgs } from "@connecta/kit";

const END = String.raw`(?:\$?[A-Z]{1,3}(?:\$?\d+)?|\$?\d+|R\[?-?\d+\]?C\[?-?\d+\]?)`;
const CELLS = `${END}(?::${END})?`;
const QUOTED = new RegExp(`^'(?:[^']|'')+'(?:!${CELLS})?$`, "i");
const ON_SHEET = new RegExp(`^(.+)!(${CELLS})$`, "is");
const BARE_CELLS = new RegExp(`^${CELLS}$`, "i");
/** Quotes would turn a named range into a sheet's name. */
const PLAIN_NAME = /^[\p{L}\p{N}_.]+$/u;

export const quoteSheet = (title: string): string => `'${title.replaceAll("'", "''")}'`;

/** A range with its sheet's name in quotes where it needs them: `Bo's list!A1` is `'Bo''s list'!A1`. */
export function quoteRange(range: string): string {
  if (QUOTED.test(range) || BARE_CELLS.test(range) || PLAIN_NAME.test(range)) return range;
  const [, title, cells] = ON_SHEET.exec(range) ?? [];
  if (range.startsWith("'") || (title === undefined && range.includes("!"))) {
    throw invalidArgs(
      `${JSON.stringify(range)} is not a range. Write 'Sheet name'!A1:C9, or 'Sheet name' for all of it, and double any ' in the name.`,
    );
  }
  if (title === undefined) return quoteSheet(range);
  return PLAIN_NAME.test(title) ? range : `${quoteSheet(title)}!${cells}`;
}

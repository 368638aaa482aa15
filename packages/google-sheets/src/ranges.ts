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

const ENCODED_ACTION = /%3A(?:append|clear|copyTo|search|getByDataFilter|batch\w+)$/i;

/** An encoded colon could be read as part of an id or as the start of an action. */
export function checkPath(path: string): string {
  const segments = path.split("/");
  const outsideRange = segments[3] === "values" ? segments.toSpliced(4, 1) : segments;
  if (ENCODED_ACTION.test(path) || /%3A/i.test(outsideRange.join("/")))
    throw invalidArgs("Write the colon before an action as it is. Only a range's own colon may be %3A.");

  return path;
}

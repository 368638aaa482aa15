import { guardBatch } from "@connecta/google-auth/tools";
import { invalidArgs, type JsonObject, textAt, type VendorRequest, valueAt } from "@connecta/kit";
import { APPEND, BATCH, CREATE, UPDATE, UPDATE_FILTERED, UPDATE_RANGES } from "./operations.ts";
import { batchRules } from "./review.ts";

export const MAX_ROWS = 10_000;
export const MAX_RANGES = 100;
const MAX_CELLS = 50_000;
/** Typed into a cell, `+SUM(…)` is a formula too. */
const FORMULA = /^[\s"]*(?:=|[+-][\w.]*\()/;
const HTML_FORMULA = /(?:^|>)\s*(?:=|[+-][\w.]*\(|&(?:equals|#0*61|#x0*3d)\b)|formula\s*=/i;

const inputOption = (chosen: unknown): string => (chosen === "USER_ENTERED" ? chosen : "RAW");

function checkValues(blocks: readonly JsonObject[]): void {
  let rows = 0;
  let cells = 0;
  for (const { values = [], majorDimension } of blocks) {
    const lines = (values ?? []) as unknown[][];
    let longest = 0;
    for (const line of lines) {
      if (line.some((cell) => typeof cell === "object" && cell !== null))
        throw invalidArgs("Each cell in values must be text, a number, a boolean or null.");
      cells += line.length;
      longest = Math.max(longest, line.length);
    }
    rows += majorDimension === "COLUMNS" ? longest : lines.length;
  }
  if (rows > MAX_ROWS || cells > MAX_CELLS) {
    throw invalidArgs(
      `One write holds at most ${MAX_ROWS} rows and ${MAX_CELLS} cells, and this has ${rows} and ${cells}. Split it.`,
    );
  }
}

/** These two kinds read their text as if it were typed, and have no RAW. */
function typesFormula(request: unknown): boolean {
  const data = textAt(request, "pasteData.data") ?? "";
  if (valueAt(request, "pasteData.html") === true) return HTML_FORMULA.test(data);
  const pasted = data.replaceAll(textAt(request, "pasteData.delimiter") ?? "\t", "\n").split(/[\r\n]/);
  return [...pasted, textAt(request, "findReplace.replacement") ?? ""].some((cell) => FORMULA.test(cell));
}

function checkBatch(request: VendorRequest): void {
  const kinds = guardBatch(request, batchRules);
  const index = (valueAt(request.body, "requests") as unknown[]).findIndex(typesFormula);
  if (index === -1) return;
  throw invalidArgs(
    `requests[${index}].${kinds[index]} would turn text into a formula. Use update_values: RAW keeps it text, and USER_ENTERED makes a formula.`,
  );
}

/** Holds named tools and the hatch to the same rules. */
export function check(request: VendorRequest): void {
  const { operation, query } = request;
  const body = (request.body ?? {}) as JsonObject;
  if (operation === BATCH) checkBatch(request);
  if (operation === CREATE && body.dataSources !== undefined)
    throw invalidArgs(`body.dataSources is refused. ${batchRules.otherwise}`);
  if (operation === APPEND) query.insertDataOption ??= "INSERT_ROWS";
  if (operation === APPEND || operation === UPDATE) {
    checkValues([body]);
    query.valueInputOption = inputOption(query.valueInputOption);
  }
  if (operation === UPDATE_RANGES || operation === UPDATE_FILTERED) {
    const blocks = (body.data ?? []) as JsonObject[];
    if (blocks.length === 0 || blocks.length > MAX_RANGES)
      throw invalidArgs(`data must hold 1 to ${MAX_RANGES} ranges.`);
    checkValues(blocks);
    request.body = { ...body, valueInputOption: inputOption(body.valueInputOption) };
  }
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

import { Refusal } from "../route.ts";
import type { Cell, Tab } from "./files.ts";

export const GRID = { rowCount: 10_000, columnCount: 26 };
const CELLS = /^(?=.)([A-Z])?([1-9]\d*)?(?::([A-Z])?([1-9]\d*)?)?$/i;

/** From 0, and the ends are exclusive. */
export type Area = { tab: Tab; top: number; left: number; bottom: number; right: number };

const columnOf = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;
const letterOf = (column: number): string => String.fromCharCode(65 + column);

export function areaOf(tabs: Tab[], range: string): Area {
  const [, quoted, plain, cells] = CELLS.test(range)
    ? [range, undefined, tabs[0]?.title, range]
    : (/^(?:'(.+)'|([^!]+))(?:!(.+))?$/.exec(range) ?? []);
  const tab = tabs.find(({ title }) => title === (quoted?.replaceAll("''", "'") ?? plain));
  const match = CELLS.exec(cells ?? "A:Z");
  if (!tab || !match) throw new Refusal(400, "badRequest", `${range} is no range of this spreadsheet.`);
  const [, left = "A", top = 1] = match;
  const [right = "Z", bottom = GRID.rowCount] = match[0].includes(":") ? match.slice(3) : match.slice(1);
  return {
    tab,
    top: Number(top) - 1,
    left: columnOf(left),
    bottom: Number(bottom),
    right: columnOf(right) + 1,
  };
}

export const nameOf = ({ tab, top, left, bottom, right }: Area): string =>
  `'${tab.title.replaceAll("'", "''")}'!${letterOf(left)}${top + 1}:${letterOf(right - 1)}${bottom}`;

/** Without the empty cells and rows at the end, as Google answers. */
export function read({ tab, top, left, bottom, right }: Area): Cell[][] {
  const rows = tab.rows.slice(top, bottom).map((row) => {
    const cells = row.slice(left, right);
    return cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  });
  return rows.slice(0, rows.findLastIndex((row) => row.length > 0) + 1);
}

export function write(
  { tab, top, left }: Area,
  values: (Cell | null)[][],
): { updatedRange: string; updatedRows: number; updatedCells: number } {
  const [bottom, right] = [top + values.length, left + Math.max(1, ...values.map((row) => row.length))];
  if (bottom > GRID.rowCount || right > GRID.columnCount)
    throw new Refusal(400, "badRequest", `The demo's sheets end at Z${GRID.rowCount}.`);
  while (tab.rows.length < bottom) tab.rows.push([]);
  for (const [index, row] of tab.rows.slice(top, bottom).entries()) {
    while (row.length < right) row.push("");
    for (const [column, cell] of (values[index] ?? []).entries())
      if (cell !== null) row[left + column] = cell;
  }
  const updatedCells = values.flat().filter((cell) => cell !== null).length;
  return {
    updatedRange: nameOf({ tab, top, left, bottom, right }),
    updatedRows: values.length,
    updatedCells,
  };
}

export function clear(area: Area): string {
  for (const row of area.tab.rows.slice(area.top, area.bottom)) row.fill("", area.left, area.right);
  return nameOf(area);
}

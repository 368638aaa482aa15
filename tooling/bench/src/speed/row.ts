import { median } from "../median.ts";
import type { Series } from "./rounds.ts";

export interface Row {
  name: string;
  unit: string;
  series: Series;
  /** What it is compared with, from the same rounds. */
  beside?: { name: string; series: Series };
  /** The most that its ratio may be or, with nothing beside it, its value. */
  atMost?: number;
}

export const HEADING = ["Measure", "Median (range)", "Ratio", "Target"];

export function figure(value: number): string {
  const digits = value < 10 ? 2 : value < 100 ? 1 : 0;
  return value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** A ratio is taken within each round, where both sides met the same machine. */
export const ratioOf = (series: Series, beside: Series): number =>
  median(series.map((value, round) => value / (beside[round] as number)));

export function cellsOf({ name, unit, series, beside, atMost }: Row): string[] {
  const ratio = beside && ratioOf(series, beside.series);
  const range = series.length > 1 ? ` (${figure(Math.min(...series))}–${figure(Math.max(...series))})` : "";
  const verdict = (limit: number): string =>
    `≤ ${limit}${beside ? "×" : ""}: ${(ratio ?? median(series)) <= limit ? "met" : "**missed**"}`;
  return [
    name,
    `${figure(median(series))}${unit && ` ${unit}`}${range}`,
    ratio === undefined ? "" : `${figure(ratio)}× ${beside?.name}`,
    atMost === undefined ? "" : verdict(atMost),
  ];
}

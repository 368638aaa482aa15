import { loose, valueAt } from "@connecta/kit";
import { isoDay } from "@connecta/kit/content";
import * as z from "zod";

// Breeze sends ids, flags and amounts as strings, and a blank or a row of zeros for what is not set.

export const text = loose(z.string());
export const flag = loose(z.boolean());
export const cents = loose(z.int());

export const id = (what: string): z.ZodString => z.string().regex(/^\d+$/, "must be digits").describe(what);
export const day = (what: string): z.ZodOptional<z.ZodString> =>
  isoDay.optional().describe(`${what}, as YYYY-MM-DD.`);

/** For lists that Breeze returns whole. Each page costs one of its few requests, so pages may be large. */
export const LOCAL_LIMIT = { default: 100, max: 1000, whose: "ours" } as const;

export function stringAt(row: unknown, path: string): string | undefined {
  const value = valueAt(row, path);
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" && !value.startsWith("0000-00-00") ? value : undefined;
}

/** Picks strings by path, under our own names. */
export function pick<Name extends string>(
  row: unknown,
  paths: Record<Name, string>,
): Partial<Record<Name, string>> {
  const entries = Object.entries<string>(paths).map(([name, path]) => [name, stringAt(row, path)]);
  return Object.fromEntries(entries);
}

export function bitAt(row: unknown, path: string): boolean | undefined {
  const value = valueAt(row, path);
  return value == null ? undefined : value === true || String(value) === "1";
}

/** Reads the digits, so that no binary fraction is ever rounded. What is not whole cents gives nothing. */
export function centsOf(amount: string | undefined): number | undefined {
  const [, sign, whole, fraction = ""] =
    /^(-?)(\d{1,13}|\d{1,3}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?$/.exec(amount ?? "") ?? [];
  return whole === undefined ? undefined : Number(sign + whole.replaceAll(",", "") + fraction.padEnd(2, "0"));
}

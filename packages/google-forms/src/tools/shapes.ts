import { head, loose } from "@connecta/kit";
import * as z from "zod";

export const text = loose(z.string());
export const flag = loose(z.boolean());
export const count = loose(z.number());
export const texts = loose(z.array(z.string()));

export const formId = z.string().min(1).describe("The id in the form's edit link.");

/** Reports a cut by its path in the record that is being made. */
export type Cut = (path: string) => void;

export const under =
  (prefix: string, cut: Cut): Cut =>
  (path) =>
    cut(prefix + path);

export function clip(value: string | undefined, length: number, path: string, cut: Cut): string | undefined {
  if (value === undefined || value.length <= length) return value;
  cut(path);
  return `${head(value, length)}…[cut]`;
}

export function first<Item>(all: Item[], most: number, path: string, cut: Cut): Item[] | undefined {
  if (all.length > most) cut(`${path}[]`);
  return all.length === 0 ? undefined : all.slice(0, most);
}

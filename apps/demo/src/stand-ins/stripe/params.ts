import * as z from "zod";
import { Refusal } from "./errors.ts";
import { isRecord, type Metadata, valueAt } from "./objects.ts";

// Every value arrives as text, and the empty string is how a caller unsets a field.

const MAX_METADATA_KEYS = 50;

export const text = z.string().min(1).max(5000);
export const flag = z.stringbool({ truthy: ["true"], falsy: ["false"] });

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  return z
    .string()
    .regex(/^-?\d+$/, "expected an integer")
    .transform(Number)
    .pipe(z.number().min(min).max(max));
}

export function clearable<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.preprocess((value) => (value === "" ? null : value), schema.nullable());
}

/** Takes both `a[]=x` and `a[0]=x`. */
export function many<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const isIndexed = (value: unknown): value is object =>
    isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
  return z.preprocess((value) => (isIndexed(value) ? Object.values(value).flat() : value), z.array(item));
}

/** A hash of optional fields that refuses any other. */
export function hash<Shape extends z.ZodRawShape>(shape: Shape) {
  const taken = `The demo's stand-in takes: ${Object.keys(shape).join(", ") || "none here"}.`;
  return z
    .strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? taken : undefined) })
    .partial();
}

export const metadata = clearable(z.record(z.string().max(40), z.string().max(500)));

/** Keys merge; an empty value removes its key, and an empty `metadata` removes them all. */
export function mergeMetadata(current: Metadata, changes: Metadata | null | undefined): Metadata {
  if (changes === null) return {};
  const entries = Object.entries({ ...current, ...changes }).filter(([, value]) => value !== "");
  if (entries.length > MAX_METADATA_KEYS) {
    throw new Refusal(`Metadata holds at most ${MAX_METADATA_KEYS} keys.`, { param: "metadata" });
  }
  return Object.fromEntries(entries);
}

export function parseParams<Params>(schema: z.ZodType<Params>, input: unknown): Params {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const { issues } = result.error;
  // A misspelt name is the likelier cause of any other complaint.
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown) {
    const param = bracketed([...unknown.path, ...unknown.keys.slice(0, 1)]);
    throw new Refusal(`Received unknown parameter: ${param}. ${unknown.message}`, {
      code: "parameter_unknown",
      param,
    });
  }
  const [issue] = issues as [z.core.$ZodIssue];
  const param = bracketed(issue.path);
  const value = valueAt(input, issue.path);
  if (value === undefined && issue.path.every((key) => typeof key === "string")) throw missingParam(param);
  throw new Refusal(`Invalid ${param}: ${issue.message}.`, { param, ...codeOf(issue, value) });
}

export function missingParam(param: string, advice = ""): Refusal {
  return new Refusal(`Missing required param: ${param}. ${advice}`.trim(), {
    code: "parameter_missing",
    param,
  });
}

function codeOf(issue: z.core.$ZodIssue, value: unknown): { code?: string } {
  if (value === "") return { code: "parameter_invalid_empty" };
  const aboutNumber =
    issue.message === "expected an integer" || ("origin" in issue && issue.origin === "number");
  return aboutNumber ? { code: "parameter_invalid_integer" } : {};
}

function bracketed([first, ...rest]: readonly PropertyKey[]): string {
  return String(first) + rest.map((key) => `[${String(key)}]`).join("");
}

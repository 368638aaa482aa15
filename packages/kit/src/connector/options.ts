import * as z from "zod";
import { isSafeUrl } from "../http/safe-url.ts";
import { suggest } from "../values/text.ts";

function isSafeBaseUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && isSafeUrl(url) && !url.search && !url.hash;
}

/** A token or key as people paste it: surrounding white space is dropped. */
export const secretText = z
  .string()
  .trim()
  .regex(/^[\x21-\x7e]+$/, "must be the credential alone: not empty, with no space or non-ASCII character");

/** The options that every connector takes. A provider spreads them beside its `credential` and its own. */
export const commonOptions = {
  purpose: z
    .string()
    .trim()
    .min(1, "must say what this account is for")
    .describe("What this account is for. Agents choose a connector by it."),
  title: z.string().trim().min(1).optional().describe("A name for people."),
  instructions: z.string().optional().describe("Your own advice to agents, added to the guide."),
  readOnly: z.boolean().optional().describe("Offer no tool that writes."),
  timeoutMs: z
    .int()
    .min(1)
    .max(600_000)
    .optional()
    .describe("How long one vendor request may take. Default: 60000."),
  callAdmission: z
    .union([
      z.literal(false),
      z.strictObject({
        maxConcurrent: z.int().min(1).optional(),
        rate: z.strictObject({ requests: z.int().min(1), perMs: z.int().min(1) }).optional(),
      }),
    ])
    .optional()
    .describe("The budget for requests to the vendor, in each process. false lifts it."),
  baseUrl: z
    .string()
    .refine(
      isSafeBaseUrl,
      "must be an https:// URL (http:// only on loopback) with no user, query or fragment",
    )
    .optional()
    .describe("Replaces each of the vendor's origins."),
  account: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe(
      "Connectors that give the same name share one record of sent writes. Default: the connector's id.",
    ),
};

export type CommonOptions = z.output<z.ZodObject<typeof commonOptions>>;

export interface OptionProblem {
  path: (string | number)[];
  message: string;
}

/** Every problem with a connector's options at once. No message quotes a value. */
export class OptionsError extends Error {
  override readonly name = "OptionsError";
  readonly problems: OptionProblem[];

  constructor(subject: string, problems: OptionProblem[]) {
    const lines = problems.map(({ path, message }) => `  ${path.join(".") || "options"} ${message}`);
    super(`${subject} is not set up correctly:\n${lines.join("\n")}`);
    this.problems = problems;
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys")
    return Object.keys((issue.inst as z.ZodObject).shape ?? {}).join(" ");
  if (issue.code === "invalid_value") {
    return `${issue.input === undefined ? "is required, and " : ""}must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
  }
  if (issue.input === undefined) return "is required";
  if (issue.code === "invalid_type")
    return `must be ${/^[aio]/.test(issue.expected) ? "an" : "a"} ${issue.expected.replace("record", "map of names to values")}`;
  if (issue.code === "invalid_union") return "has none of the accepted forms";
  return undefined;
}

function problemsIn(issue: z.core.$ZodIssue, base: OptionProblem["path"]): OptionProblem[] {
  const path = [...base, ...(issue.path as OptionProblem["path"])];
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ").filter(Boolean);
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `is not an option. ${suggest(key, known)}`,
    }));
  }
  if (issue.code === "invalid_key") return issue.issues.flatMap((inner) => problemsIn(inner, path));
  if (issue.code === "invalid_union") {
    // The one form whose type fits is the one that was meant.
    const fitting = issue.errors.filter(
      (errors) => !errors.some(({ code, path }) => path.length === 0 && /^invalid_(type|value)$/.test(code)),
    );
    if (fitting.length === 1) return fitting.flat().flatMap((inner) => problemsIn(inner, path));
  }
  return [{ path, message: issue.message.replace(/^Too (small|big): expected \w+ to/, "must") }];
}

/** Parses with a zod schema, and words its problems for an operator. */
export function checkOptions<T>(
  schema: z.ZodType<T>,
  options: unknown,
): { value?: T; problems: OptionProblem[] } {
  // Options are read once, so compiling a parser for them costs more than it saves.
  const result = schema.safeParse(options, { error: explain, jitless: true });
  return {
    value: result.data,
    problems: result.error?.issues.flatMap((issue) => problemsIn(issue, [])) ?? [],
  };
}

export const isConnectorId = (id: unknown): boolean =>
  typeof id === "string" && /^[a-z][\w-]{0,31}$/i.test(id);

export function parseOptions<T>(id: string, schema: z.ZodType<T>, options: unknown): T {
  const { value, problems } = checkOptions(schema, options ?? {});
  if (!isConnectorId(id)) {
    problems.unshift({
      path: [],
      message: "needs an id of 1 to 32 letters, digits, - or _ that starts with a letter",
    });
  }
  if (problems.length > 0) throw new OptionsError(`Connector "${id}"`, problems);
  return value as T;
}

import { commonOptions } from "@connecta/kit";
import * as z from "zod";

const subject = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[^\s@]+@[^\s@]+$/, "must be a user's email address");

/** The options of every Google provider, which spreads them beside its own. */
export const googleOptions = {
  ...commonOptions,
  credential: z
    .union([z.string().trim().min(1), z.record(z.string(), z.unknown())])
    .optional()
    .describe("A service account's key: the object, its JSON text, or the path of its file."),
  subject: subject.optional().describe("The user that every caller acts as."),
  subjects: z
    .record(z.string().min(1), subject)
    .refine((map) => Object.keys(map).length > 0, "must map at least one caller to a user")
    .optional()
    .describe("The user that each caller acts as, by the caller's name. Other callers are refused."),
};

export type GoogleSettings = z.output<z.ZodObject<typeof googleOptions>>;

export function checkSubjects(
  { credential, subject, subjects }: GoogleSettings,
  context: z.RefinementCtx,
): void {
  const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["subject"], message });
  if (subject !== undefined && subjects !== undefined)
    refuse("cannot be set beside subjects: keep one of them");
  if (credential !== undefined && subject === undefined && subjects === undefined) {
    refuse(
      "is required: the user to act as, or the service account's own address for no delegation. Or set subjects, by caller",
    );
  }
}

export function subjectOf({ subject, subjects = {} }: GoogleSettings, caller: string): string | undefined {
  return subject ?? (Object.hasOwn(subjects, caller) ? subjects[caller] : undefined);
}

import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

// Managed users' logins hold an underscore.
export const OWNER = /^[A-Za-z0-9][\w-]{0,38}$/;
export const REPO = /^(?!\.\.?$)(?!.*\.[Gg][Ii][Tt]$)[\w.-]{1,100}$/;

const PEM = /^["']?-----BEGIN ((?:RSA )?PRIVATE KEY)-----([A-Za-z0-9+/=\s]{64,})-----END \1-----\s*["']?$/;

/** The key in its usual form, whatever an environment variable did to its line ends. */
function tidyPem(text: string): string | undefined {
  const [, label, body] = PEM.exec(text.replace(/\\+[rn]/g, "\n").trim()) ?? [];
  const lines = body?.replace(/\s/g, "").match(/.{1,64}/g);
  return lines ? [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----`].join("\n") : undefined;
}

const app = z.strictObject({
  appId: z
    .union([
      z.int().min(1),
      z
        .string()
        .trim()
        .regex(/^[\w.]+$/, "must be the App's id or client id"),
    ])
    .describe("The App's id or client id."),
  privateKey: z
    .string()
    .refine(
      tidyPem,
      "must be the whole text of the App's .pem file, from -----BEGIN to -----END, with no passphrase",
    )
    .overwrite((text) => tidyPem(text) ?? text)
    .describe("The text of the App's .pem file."),
});

const scope = z
  .strictObject({
    owner: z
      .string()
      .regex(OWNER, "must be a user's or organization's login alone; a repository goes in repo"),
    repo: z
      .string()
      .regex(
        REPO,
        "must be a repository's name alone, with no owner or .git; leave it out for all of the owner's",
      )
      .optional(),
    access: z.enum(["read", "write"]).describe("write adds releases and merges."),
    workflows: z.boolean().optional().describe("Allow merges that change .github/workflows."),
    writes: z
      .array(z.enum(["issues", "pulls"]))
      .optional()
      .describe("Further writes, which are off by default."),
  })
  .superRefine(({ access, workflows, writes }, context) => {
    if (access === "read" && (workflows || writes?.length)) {
      context.addIssue({
        code: "custom",
        path: [workflows ? "workflows" : "writes"],
        message: 'needs access: "write"',
      });
    }
  });

export type Scope = z.output<typeof scope>;

export function nameOf({ owner, repo }: { owner: string; repo?: string }): string {
  return repo === undefined ? owner : `${owner}/${repo}`;
}

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: z
    .union([secretText, app])
    .optional()
    .describe("A GitHub App's id and private key, or a token."),
  scopes: z
    .array(scope)
    .min(1, "must name at least one owner or repository")
    .max(500)
    .superRefine((scopes, context) => {
      const names = scopes.map((entry) => nameOf(entry).toLowerCase());
      for (const [index, name] of names.entries()) {
        const first = names.indexOf(name);
        if (first < index)
          context.addIssue({ code: "custom", path: [index], message: `repeats scopes.${first}` });
      }
    })
    .describe("What agents may reach. A repository's own entry overrides its owner's."),
});

export type GitHubOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
export type AppCredential = z.output<typeof app>;

import { secretText } from "@connecta/kit";
import * as z from "zod";
import { secureUrl } from "../secure-url.ts";

const issuer = secureUrl.refine((url) => !/[?#]/.test(url), "must have no query or fragment");
const claimValue = z.union([z.string().min(1), z.number(), z.boolean()]);
const days = z.number().positive().max(365);

const claims = z
  .record(z.string(), z.union([claimValue, z.array(claimValue).min(1)]))
  .refine(
    (wanted) => Object.keys(wanted).length > 0,
    'must name a claim; "sub": "*" lets in everyone that the issuer knows',
  )
  .describe("All must match. A list is any one of its values, and * stands for any characters.");

const rules = z
  .array(
    z.strictObject({
      claims,
      pool: z.string().optional(),
    }),
  )
  .min(1)
  .describe("The first rule that matches gives the pool. With no match, there is no access.");

const oidc = z.strictObject({
  issuer,
  clientId: z.string().min(1),
  clientSecret: secretText.optional(),
  title: z.string().min(1).max(40).optional().describe("The provider's name on the sign-in page."),
  scopes: z.array(z.string().regex(/^[!#-[\]-~]+$/, "must be one scope")).default(["email", "profile"]),
  rules,
  operators: z
    .array(z.strictObject({ claims }))
    .default([])
    .describe("Who may sign in to the console, at /sign-in/console."),
  consentDays: days.default(7).describe("How long until the provider is asked about a person again."),
});

/** The part of `auth` that lets callers in without a token of the operator's making. */
export const signInShape = {
  signIn: z
    .strictObject({
      oidc: oidc.optional().describe("The company's OpenID Connect provider."),
      tokenMinutes: z.int().min(1).max(60).default(15).describe("How long an access token lasts."),
      refreshGraceSeconds: z
        .int()
        .min(0)
        .max(60)
        .default(5)
        .describe("How long an identical refresh request gets the same answer. After that it is reuse."),
      consentDays: days.default(30).describe("How long an invited person's client stays connected."),
      appSchemes: z
        .array(
          z
            .string()
            .regex(/^(?!https?$)[a-z][a-z\d+.-]*$/, 'must be an app\'s URL scheme alone, such as "cursor"'),
        )
        .default([])
        .describe("URL schemes that a client may be sent back to, besides https and loopback."),
    })
    .optional()
    .describe("Turns on OAuth sign-in for MCP clients. It needs publicUrl."),
  issuers: z
    .array(
      z.strictObject({
        issuer,
        jwksUrl: secureUrl.optional().describe("Default: the one in the issuer's metadata."),
        audience: z.string().min(1).optional().describe("Default: publicUrl with /mcp."),
        advertise: z.boolean().default(false).describe("Tells MCP clients to sign in at this issuer."),
        rules,
      }),
    )
    .default([])
    .describe("Outside issuers whose JWTs are accepted as tokens."),
};

export type ClaimRule = z.output<typeof rules>[number];
export type OidcSettings = z.output<typeof oidc>;
export type SignInSettings = NonNullable<z.output<typeof signInShape.signIn>>;
export type IssuerSettings = z.output<typeof signInShape.issuers>[number];

import * as z from "zod";

/** The `oauth` option of a provider whose accounts are connected through a link. */
export const oauthOption = z
  .strictObject({
    owner: z
      .enum(["deployment", "caller"])
      .default("deployment")
      .describe("Whether all callers share one connected account, or each connects its own."),
    operatorOnly: z
      .boolean()
      .default(false)
      .describe('Give agents no link: only "connecta credential connect" connects an account.'),
  })
  .prefault({});

export type OAuthPolicy = z.output<typeof oauthOption>;

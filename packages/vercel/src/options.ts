import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: secretText.optional().describe("A Vercel access token."),
  teamId: z
    .string()
    .regex(/^[\w-]+$/, "must be a team's id, such as team_a1B2c3, from the team's settings")
    .optional()
    .describe("The team that calls go to unless they name another. It does not restrict the token."),
});

export type VercelOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;

import { type Contract, invalidArgs, type VendorRequest } from "@connecta/kit";
import * as z from "zod";

/** What every named tool takes to choose a team. They go into the query, like a hatch's. */
export const teamArguments = {
  teamId: z
    .string()
    .nullable()
    .optional()
    .describe("Another team than the default, by id. null sends no team."),
  slug: z.string().optional().describe("Another team than the default, by slug."),
};

/** Sends a request to the configured team, unless it names another or says `teamId: null`. */
export function routeToTeam({ query }: VendorRequest, contract: Contract, configured?: string): void {
  const { teamId, slug } = query;
  // Vercel would act on the token's own account, which a blank left by mistake does not ask for.
  if (teamId === "" || slug === "")
    throw invalidArgs("teamId and slug cannot be empty. Leave them out, or pass teamId: null for no team.");
  if (teamId != null && slug != null) throw invalidArgs("Name the team by teamId or by slug, not both.");
  if (teamId === null) delete query.teamId;
  else if (teamId === undefined && slug == null && contract.query?.properties?.teamId !== undefined) {
    query.teamId = configured;
  }
}

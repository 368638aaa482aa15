import { bearerAuth, type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failureInSuccess } from "./env-outcome.ts";
import { failure } from "./errors.ts";
import { refuseResume } from "./guards.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { collect } from "./streams.ts";
import { routeToTeam } from "./team.ts";
import { listProjectEnvVars, updateProjectEnvVar, upsertProjectEnvVar } from "./tools/env-vars.ts";
import { getBuildLogs, getRuntimeLogs } from "./tools/logs.ts";
import { listTeams } from "./tools/teams.ts";
import { addDigest, digestOf } from "./uploads.ts";
import { vocabulary } from "./vocabulary.ts";

async function whoAmI(lookup: Lookup, teamId: string | undefined): Promise<string> {
  const { data } = await lookup({ operation: "GET /v2/user" });
  const name = textAt(data, "user.username") ?? textAt(data, "user.email") ?? "Vercel user";
  return teamId === undefined ? name : `${name} (default team ${teamId})`;
}

export function vercelVendor({ credential, teamId }: Settings): Vendor {
  return {
    name: "Vercel",
    baseUrl: "https://api.vercel.com",
    auth: credential === undefined ? undefined : bearerAuth(credential),
    form: { arrays: "repeat" },
    requestIdHeader: "x-vercel-id",
    index: { source, review, amend },
    hatches: { prefix: "vercel", headers: true, upload: true, digest: digestOf, collect },
    secrets,
    privateInputs,
    prepare: (request, contract) => routeToTeam(request, contract, teamId),
    check: (request) => (request.operation === "POST /v2/files" ? addDigest(request) : refuseResume(request)),
    failure,
    failureInSuccess,
    pager,
    vocabulary,
    guide: guide(teamId),
    tools: [
      listTeams,
      listProjectEnvVars,
      upsertProjectEnvVar,
      updateProjectEnvVar,
      getBuildLogs,
      getRuntimeLogs,
    ],
    testCredential: (lookup) => whoAmI(lookup, teamId),
  };
}

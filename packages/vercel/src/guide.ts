export function guide(teamId: string | undefined): string[] {
  return [
    teamId === undefined
      ? "No default team is set, so calls go to the token's own account. To reach a team, pass teamId or slug (in query, for a hatch)."
      : `Calls go to team ${teamId} by default. Pass teamId or slug for another, or teamId: null for none (in query, for a hatch). An operation that declares no teamId gets none.`,
    "list_teams gives the id and slug of each team that the token can reach.",
    "Each path has its own version: GET /v10/projects lists projects, and GET /v7/deployments lists deployments. Times are Unix milliseconds.",
    'Projects and deployments are large records, so select: fields: ["projects.id", "projects.name"] or ["deployments.uid", "deployments.state"].',
    "To continue a list, pass page.nextCursor as cursor or as query[page.param], with all else unchanged. A number in query.until starts a first page at that time.",
    'To see why a build failed, find it with query.state "ERROR" and call get_build_logs with direction "backward".',
    "get_runtime_logs listens to a live stream; it is no search of past requests.",
    "A hatch read of a live log returns what arrives within 5 seconds; stopped is set if the stream was still open.",
    "Environment values can be written and never read. A change takes effect in the next deployment.",
    "A batch write of variables can partly fail inside a success: read failed in its reply.",
    "To deploy files, send each to POST /v2/files with vercel_api_upload, then give POST /v13/deployments files: [{file, sha: digest, size}].",
    "Tokens, secrets, protection bypasses, deploy hooks and the addresses of drains and webhooks read [redacted], also in the reply that creates them. A person can make them in the dashboard.",
  ];
}

import * as z from "zod";
import { ok } from "../reply.ts";
import { allowOnly, pageOf, type Routes } from "./route.ts";
import type { Deployment } from "./team.ts";

const redeploy = z.strictObject({
  name: z.string(),
  project: z.string().optional(),
  deploymentId: z.string("is required: the stand-in only redeploys"),
  target: z.enum(["production", "preview"]).optional(),
});

const FILTERS: Record<string, (deployment: Deployment, value: string) => boolean> = {
  app: ({ name }, value) => name === value,
  branch: ({ meta }, value) => meta.githubCommitRef === value,
  projectId: ({ projectId, name }, value) => projectId === value || name === value,
  sha: ({ meta }, value) => meta.githubCommitSha === value,
  state: ({ readyState }, value) => value.split(",").includes(readyState),
  target: ({ target }, value) => (target ?? "preview") === value,
};

export const deploymentRoutes: Routes = {
  "GET /v7/deployments"(team, { query }) {
    allowOnly(query, ...Object.keys(FILTERS), "limit", "since", "until");
    const matching = team.deployments.filter((deployment) =>
      Object.entries(query).every(([name, value]) => FILTERS[name]?.(deployment, String(value)) ?? true),
    );
    const { rows, pagination } = pageOf(matching, query);
    const deployments = rows.map(({ id, ...rest }) => ({
      uid: id,
      ...rest,
      state: rest.readyState,
      created: rest.createdAt,
    }));
    return ok({ deployments, pagination });
  },
  "GET /v13/deployments/{id}": (team, { params }) => ok(team.deployment(params.id)),
  "POST /v13/deployments"(team, { body, now }) {
    const { deploymentId, target } = redeploy.parse(body);
    const earlier = team.deployment(deploymentId);
    const environment = (target ?? earlier.target) === "production" ? "production" : null;
    return ok(team.deploy(team.project(earlier.projectId), earlier.meta, environment, now));
  },
  "GET /v3/deployments/{id}/events"(team, { params, query }) {
    allowOnly(query, "builds", "direction", "follow", "limit", "since", "until");
    const { id, createdAt } = team.deployment(params.id);
    const { since = 0, until = Number.POSITIVE_INFINITY, limit = 100 } = query;
    const events = (team.logs.get(id) ?? [])
      .map((line, index) => ({
        ...line,
        created: createdAt + index * 5000,
        deploymentId: id,
        serial: String(index),
      }))
      .filter(({ created }) => created >= Number(since) && created <= Number(until));
    if (query.direction === "backward") events.reverse();
    return ok(events.slice(0, Number(limit)));
  },
};

import * as z from "zod";
import { ok } from "../reply.ts";
import { allowOnly, found, pageOf, Refusal, type Routes } from "./route.ts";
import type { Project, Variable } from "./team.ts";

const newProject = z.strictObject({
  name: z.string().regex(/^[a-z\d._-]+$/),
  framework: z.string().nullish(),
});

const variable = z.strictObject({
  key: z.string().regex(/^[A-Za-z_]\w*$/),
  value: z.string(),
  type: z.enum(["plain", "encrypted", "sensitive"]),
  target: z.array(z.enum(["production", "preview", "development"])).min(1),
  gitBranch: z.string().nullish(),
  comment: z.string().optional(),
});

/** The variable that already has this name in one of these environments. */
function rivalOf(
  project: Project,
  wanted: Pick<Variable, "key" | "target" | "gitBranch">,
  self?: Variable,
): Variable | undefined {
  return project.env.find(
    (other) =>
      other !== self &&
      other.key === wanted.key &&
      (other.gitBranch ?? null) === (wanted.gitBranch ?? null) &&
      other.target.some((target) => wanted.target.includes(target)),
  );
}

const taken = (key: string): string => `${key} already exists in one of these environments.`;
const variableOf = ({ env }: Project, wanted: unknown): Variable =>
  found(
    env.find(({ id }) => id === wanted),
    "variable",
  );

// Values are answered in the clear, so that the demo shows the gateway withholding them.
export const projectRoutes: Routes = {
  "GET /v10/projects"(team, { query }) {
    allowOnly(query, "search", "limit", "from");
    const matching = team.projects.filter(({ name }) =>
      name.includes(String(query.search ?? "").toLowerCase()),
    );
    const { rows, pagination } = pageOf(matching, { limit: query.limit, until: query.from });
    return ok({ projects: rows, pagination });
  },
  "GET /v9/projects/{id}": (team, { params }) => ok(team.project(params.id)),
  "POST /v11/projects"(team, { body, now }) {
    const { name, framework = null } = newProject.parse(body);
    if (team.projects.some((project) => project.name === name))
      throw new Refusal(409, "conflict", `A project named ${name} already exists.`);
    return ok(team.addProject(name, framework, now));
  },
  "GET /v10/projects/{id}/env"(team, { params, query }) {
    allowOnly(query, "decrypt", "gitBranch");
    const envs = team
      .project(params.id)
      .env.filter(({ gitBranch }) => (query.gitBranch ?? gitBranch) === gitBranch);
    return ok({ envs, hiddenProductionEnvCount: 0 });
  },
  "GET /v1/projects/{id}/env/{env}": (team, { params }) =>
    ok(variableOf(team.project(params.id), params.env)),
  "POST /v10/projects/{id}/env"(team, { params, query, body, now }) {
    const project = team.project(params.id);
    const created: Variable[] = [];
    const failed: object[] = [];
    for (const fields of [body].flat().map((entry) => variable.parse(entry))) {
      const { key } = fields;
      const rival = rivalOf(project, fields);
      if (rival === undefined) created.push(team.addVariable(project, fields, now));
      else if (query.upsert === "true" && rivalOf(project, fields, rival) === undefined)
        created.push(Object.assign(rival, fields, { updatedAt: now }));
      else failed.push({ error: { code: "ENV_CONFLICT", key, message: taken(key) } });
    }
    return { status: 201, json: { created: Array.isArray(body) ? created : created[0], failed } };
  },
  "PATCH /v9/projects/{id}/env/{env}"(team, { params, body, now }) {
    const project = team.project(params.id);
    const current = variableOf(project, params.env);
    const changed = { ...current, ...variable.partial().parse(body), updatedAt: now };
    if (rivalOf(project, changed, current)) throw new Refusal(400, "ENV_CONFLICT", taken(changed.key));
    return ok(Object.assign(current, changed));
  },
  "DELETE /v9/projects/{id}/env/{env}"(team, { params }) {
    const project = team.project(params.id);
    const removed = variableOf(project, params.env);
    project.env.splice(project.env.indexOf(removed), 1);
    return ok(removed);
  },
};

import { BUSINESS } from "../cast.ts";
import type { Random } from "../random.ts";
import { found } from "./route.ts";

export const TEAM_ID = "team_larkspurlane";

export type Variable = {
  id: string;
  key: string;
  value: string;
  type: string;
  target: string[];
  gitBranch?: string | null;
  comment?: string;
  createdAt: number;
  updatedAt: number;
};

export type Project = {
  id: string;
  accountId: string;
  name: string;
  framework: string | null;
  nodeVersion: string;
  createdAt: number;
  updatedAt: number;
  env: Variable[];
};

export type Commit = { githubCommitRef: string; githubCommitMessage: string; githubCommitSha: string };

export type Deployment = {
  id: string;
  projectId: string;
  name: string;
  url: string;
  target: "production" | null;
  readyState: "READY" | "ERROR";
  errorCode?: string;
  errorMessage?: string;
  meta: Commit;
  createdAt: number;
};

export type BuildLine = { type: "command" | "stdout" | "stderr"; text: string };

/** The business's one team at Vercel, in memory. */
export class Team {
  readonly record = { id: TEAM_ID, slug: "larkspur-lane", name: BUSINESS.name };
  readonly user = {
    id: "larkspurweb",
    username: "larkspur-web",
    name: null,
    email: BUSINESS.email,
    defaultTeamId: TEAM_ID,
  };
  readonly projects: Project[] = [];
  readonly deployments: Deployment[] = [];
  readonly logs = new Map<string, BuildLine[]>();
  /** The variable that a commit's code cannot be built without, by the commit's hash. */
  readonly needs = new Map<string, string>();
  readonly random: Random;
  #lastStamp = 0;

  constructor(random: Random) {
    this.random = random;
  }

  /** Lists page by time, so no two things may share one. */
  #stamp(now: number): number {
    this.#lastStamp = Math.max(now, this.#lastStamp + 1);
    return this.#lastStamp;
  }

  project(idOrName: unknown): Project {
    return found(
      this.projects.find(({ id, name }) => id === idOrName || name === idOrName),
      "project",
    );
  }

  deployment(idOrUrl: unknown): Deployment {
    return found(
      this.deployments.find(({ id, url }) => id === idOrUrl || url === idOrUrl),
      "deployment",
    );
  }

  addProject(name: string, framework: string | null, now: number): Project {
    const createdAt = this.#stamp(now);
    const id = `prj_${this.random.text(28)}`;
    const project = {
      id,
      accountId: TEAM_ID,
      name,
      framework,
      nodeVersion: "24.x",
      createdAt,
      updatedAt: createdAt,
      env: [],
    };
    this.projects.push(project);
    return project;
  }

  addVariable(
    project: Project,
    fields: Omit<Variable, "id" | "createdAt" | "updatedAt">,
    now: number,
  ): Variable {
    const variable = { ...fields, id: this.random.text(16), createdAt: now, updatedAt: now };
    project.env.push(variable);
    return variable;
  }

  /** Builds at once. The build fails while the commit needs a variable that its environment lacks. */
  deploy(project: Project, meta: Commit, target: Deployment["target"], now: number): Deployment {
    const needed = this.needs.get(meta.githubCommitSha);
    const isSet = project.env.some(
      (variable) =>
        variable.key === needed &&
        variable.target.includes(target ?? "preview") &&
        (variable.gitBranch ?? meta.githubCommitRef) === meta.githubCommitRef,
    );
    const missing = isSet ? undefined : needed;
    const errorMessage = 'Command "npm run build" exited with 1';
    const deployment: Deployment = {
      id: `dpl_${this.random.text(28)}`,
      projectId: project.id,
      name: project.name,
      url: `${project.name}-${this.random.text(9).toLowerCase()}.larkspur.example.com`,
      target,
      meta,
      createdAt: this.#stamp(now),
      ...(missing === undefined
        ? { readyState: "READY" }
        : { readyState: "ERROR", errorCode: "BUILD_FAILED", errorMessage }),
    };
    const out = (text: string): BuildLine => ({ type: "stdout", text });
    const ending: BuildLine[] =
      missing === undefined
        ? [out("Generated 38 pages"), out("The deployment is ready")]
        : [
            {
              type: "stderr",
              text: `Error: the environment variable ${missing} is not set (app/gift-cards/config.ts:7)`,
            },
            { type: "stderr", text: errorMessage },
          ];
    this.deployments.push(deployment);
    this.logs.set(deployment.id, [
      out(
        `Cloning larkspur-lane/${project.name} (${meta.githubCommitRef}, ${meta.githubCommitSha.slice(0, 7)})`,
      ),
      { type: "command", text: "npm ci" },
      out("added 412 packages in 9s"),
      { type: "command", text: "npm run build" },
      out("Compiled in 21s"),
      ...ending,
    ]);
    return deployment;
  }
}

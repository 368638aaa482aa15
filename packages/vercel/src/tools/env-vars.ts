import {
  ConnectaError,
  invalidArgs,
  type JsonObject,
  listTool,
  type NamedTool,
  valueAt,
  writeTool,
} from "@connecta/kit";
import * as z from "zod";
import { CREATE_VARIABLE, createdIn, UPDATE_VARIABLE } from "../env-outcome.ts";
import { teamArguments } from "../team.ts";
import { number, rowsOf, text, texts } from "./shapes.ts";

const LIST_VARIABLES = "GET /v10/projects/{idOrName}/env";

const variable = z.object({
  id: text,
  key: text,
  type: text,
  targets: texts,
  gitBranch: text,
  customEnvironmentIds: texts,
  comment: text,
  updatedAt: number,
});

function toVariable(record: JsonObject = {}): z.output<typeof variable> {
  return variable.parse({ ...record, targets: [record.target ?? []].flat() });
}

const project = { projectId: z.string().describe("The project's id or name."), ...teamArguments };

const settings = z.object({
  key: z.string().min(1).describe("The variable's name."),
  value: z.string().meta({ writeOnly: true }).describe("The value. It is private, and no call returns it."),
  type: z
    .enum(["encrypted", "sensitive", "plain"])
    .optional()
    .describe(
      "How Vercel stores it; nobody can read a sensitive one back. A new one is encrypted by default.",
    ),
  targets: z
    .array(z.enum(["production", "preview", "development"]))
    .optional()
    .describe("The environments that get it."),
  customEnvironmentIds: z.array(z.string()).optional().describe("The custom environments that get it."),
  gitBranch: z
    .string()
    .nullable()
    .optional()
    .describe("Limits a preview variable to one branch; null for all."),
  comment: z.string().optional().describe("What it is for."),
});

export const listProjectEnvVars: NamedTool = listTool({
  name: "list_project_env_vars",
  description:
    "List a project's environment variables: ids, names and the environments that get them. It never returns a value, and leaves out the team's shared variables.",
  operations: [LIST_VARIABLES],
  input: z.object({
    ...project,
    gitBranch: z.string().optional().describe("Only the preview variables of this branch."),
    customEnvironmentId: z.string().optional().describe("Only those of this custom environment."),
  }),
  item: variable,
  beside: { hiddenProductionEnvCount: number },
  limit: false,
  async run({ projectId, ...query }, context) {
    const { data } = await context.request({
      operation: LIST_VARIABLES,
      params: { idOrName: projectId },
      query,
    });
    // Vercel also declares a lone variable as this reply.
    const records = valueAt(data, "envs") ?? (valueAt(data, "key") === undefined ? undefined : data);
    if (records === undefined)
      throw new ConnectaError("connector_call_failed", "Vercel's reply lists no variables. Try again.");
    return {
      items: rowsOf(records).map(toVariable),
      // The operation takes no paging parameter: the list is whole.
      page: { hasMore: false },
      hiddenProductionEnvCount: number.parse(valueAt(data, "hiddenProductionEnvCount")) || undefined,
    };
  },
});

export const upsertProjectEnvVar: NamedTool = writeTool({
  name: "upsert_project_env_var",
  description:
    "Create a project's environment variable, or replace the one with that name in those environments. It does not redeploy, so running deployments keep the old value.",
  operations: [CREATE_VARIABLE],
  input: z.object({
    ...project,
    ...settings.shape,
    upsert: z.boolean().optional().describe("false fails if the variable exists. Default true."),
  }),
  output: variable,
  async run({ projectId, teamId, slug, upsert = true, targets, type = "encrypted", ...rest }, context) {
    if (!targets?.length && !rest.customEnvironmentIds?.length)
      throw invalidArgs(
        'Say where the variable applies, with targets (such as ["production"]) or customEnvironmentIds.',
      );
    const { data } = await context.request({
      operation: CREATE_VARIABLE,
      params: { idOrName: projectId },
      query: { teamId, slug, upsert: upsert ? "true" : undefined },
      body: { ...rest, type, target: targets },
      extras: { allOrNothing: true },
    });
    return toVariable(rowsOf(createdIn(data))[0]);
  },
});

export const updateProjectEnvVar: NamedTool = writeTool({
  name: "update_project_env_var",
  description:
    "Change a project's environment variable by its id; what is left out stays as it is. It does not create one or redeploy.",
  operations: [UPDATE_VARIABLE],
  input: z.object({
    ...project,
    envVarId: z.string().describe("The id from list_project_env_vars."),
    ...settings.partial().shape,
  }),
  output: variable,
  async run({ projectId, envVarId, teamId, slug, targets, ...rest }, context) {
    const body = { ...rest, target: targets };
    if (Object.values(body).every((value) => value === undefined))
      throw invalidArgs(`Pass at least one of ${Object.keys(settings.shape).join(", ")}.`);
    const params = { idOrName: projectId, id: envVarId };
    const { data } = await context.request({
      operation: UPDATE_VARIABLE,
      params,
      query: { teamId, slug },
      body,
    });
    return toVariable(rowsOf(data)[0]);
  },
});

import { isObject, type JsonObject, type NamedTool, readTool, textAt } from "@connecta/kit";
import * as z from "zod";
import { BUILD_EVENTS, DEFAULT_WAIT_MS, RUNTIME_LOGS } from "../streams.ts";
import { teamArguments } from "../team.ts";
import { number, rowsOf, text } from "./shapes.ts";

const MAX_BYTES = 1024 * 1024;
const MAX_TEXT = 4000;

const limit = z.int().min(1).max(1000).default(200).describe("The most rows to return. The bounds are ours.");

const event = z.object({ createdAt: number, type: text, level: text, text });

/** An event has its text at the top or under `payload`; one about aliases has only their error, if any. */
function toEvent(row: JsonObject): z.output<typeof event> {
  const flat = isObject(row.payload) ? { ...row.payload, ...row } : row;
  const said = flat.text ?? textAt(flat, "aliasError.message") ?? textAt(flat, "info.readyState");
  return event.parse({ ...flat, createdAt: flat.created ?? flat.date, text: said });
}

export const getBuildLogs: NamedTool = readTool({
  name: "get_build_logs",
  description:
    "Get a deployment's build output as it stands now. It does not wait for a running build, and holds no runtime logs.",
  operations: [BUILD_EVENTS],
  input: z.object({
    deploymentId: z.string().describe("The deployment's id or hostname."),
    ...teamArguments,
    direction: z
      .enum(["forward", "backward"])
      .default("forward")
      .describe("backward starts at the end, where a failed build has its error."),
    since: z.int().min(0).optional().describe("From this time, in Unix milliseconds."),
    until: z.int().min(0).optional().describe("Up to this time, in Unix milliseconds."),
    limit,
  }),
  output: z.object({ events: z.array(event) }),
  async run({ deploymentId, limit, ...query }, context) {
    const { data } = await context.request({
      operation: BUILD_EVENTS,
      params: { idOrUrl: deploymentId },
      // The reply does not say whether there is more; one extra row does.
      query: { ...query, builds: 1, follow: 0, limit: limit + 1 },
      maxBytes: MAX_BYTES,
    });
    const rows = rowsOf(data);
    if (rows.length > limit) context.cut("events[]");
    const events = rows.slice(0, limit).map(toEvent);
    for (const row of events) row.text &&= context.clip(row.text, MAX_TEXT, "events[].text");
    return { events };
  },
});

const log = z.object({
  createdAt: number,
  level: text,
  source: text,
  method: text,
  path: text,
  status: number,
  text,
});

export const getRuntimeLogs: NamedTool = readTool({
  name: "get_runtime_logs",
  description:
    "Listen to a deployment's runtime logs for a few seconds, and return what arrives. It does not search past requests, so no rows does not mean no errors.",
  operations: [RUNTIME_LOGS],
  input: z.object({
    projectId: z.string().describe("The project's id."),
    deploymentId: z.string().describe("The deployment's id."),
    ...teamArguments,
    levels: z
      .array(z.enum(["trace", "debug", "info", "warning", "error", "fatal"]))
      .min(1)
      .optional()
      .describe("Keep only rows of these levels."),
    waitMs: z
      .int()
      .min(1)
      .max(30_000)
      .default(DEFAULT_WAIT_MS)
      .describe("How long to listen. The bounds are ours."),
    limit,
  }),
  output: z.object({
    logs: z.array(log),
    stopped: z.enum(["end", "time", "rows", "bytes"]).describe("Why listening ended."),
  }),
  keep: ["stopped"],
  async run({ projectId, deploymentId, levels, waitMs, limit, ...query }, context) {
    const reply = await context.request({
      operation: RUNTIME_LOGS,
      params: { projectId, deploymentId },
      query,
      maxBytes: MAX_BYTES,
      // Vercel cannot filter by level, so with a filter the count of lines says nothing.
      collect: { waitMs, maxLines: levels === undefined ? limit : undefined },
    });
    const rows = rowsOf(reply.data).filter(({ level }) => levels?.some((wanted) => wanted === level) ?? true);
    const stopped = reply.stopped === "lines" || rows.length > limit ? "rows" : (reply.stopped ?? "end");
    if (stopped === "rows" || stopped === "bytes") context.cut("logs[]");
    const logs = rows.slice(0, limit).map((row) => {
      if (row.messageTruncated === true) context.cut("logs[].text");
      return log.parse({
        createdAt: row.timestampInMs,
        level: row.level,
        source: row.source,
        method: row.requestMethod,
        path: row.requestPath,
        status: row.responseStatusCode,
        text: context.clip(textAt(row, "message") ?? "", MAX_TEXT, "logs[].text"),
      });
    });
    return { logs, stopped } as const;
  },
});

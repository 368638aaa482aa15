import {
  flagAt,
  invalidArgs,
  type JsonObject,
  listTool,
  type NamedTool,
  type ToolContext,
  textAt,
  writeTool,
} from "@connecta/kit";
import { momentOf, timeZone } from "@connecta/kit/content";
import * as z from "zod";
import { changes, etag, etagOf, flag, idOf, ifMatch, limit, pageOf, plainBody, text } from "./shapes.ts";
import { clockOf, timeAt } from "./times.ts";

const LISTS = "GET /me/todo/lists";
const TASKS = "/me/todo/lists/{todoTaskList-id}/tasks";
const PATCH = `PATCH ${TASKS}/{todoTask-id}`;
const MAX_NOTES = 1000;

const listId = idOf("From list_task_lists.");
const title = z.string().min(1).describe("What is to be done.");

const details = z.object({
  notes: text.describe("As plain text."),
  due: z.string().nullable().optional().describe("A date such as 2027-03-01. null clears it."),
  remindAt: z
    .string()
    .nullable()
    .optional()
    .describe("2027-03-01T09:00 with an offset or timeZone. null clears it."),
  timeZone: timeZone.optional().describe("The user's IANA zone, for due and remindAt. Default: UTC."),
  importance: z.enum(["low", "normal", "high"]).optional().describe("high is starred."),
});

const task = z.object({
  id: text,
  title: text,
  status: text,
  importance: text,
  due: text,
  remindAt: text,
  notes: text,
  etag: text,
});

function taskOf(data: unknown, context: ToolContext, at = ""): z.input<typeof task> {
  const notes = textAt(data, "body.content");
  return {
    id: textAt(data, "id"),
    title: textAt(data, "title"),
    status: textAt(data, "status"),
    importance: textAt(data, "importance"),
    // To Do keeps midnight in the user's zone and returns it in UTC, so the date alone could be a day early.
    due: timeAt(data, "dueDateTime"),
    remindAt: flagAt(data, "isReminderOn") ? timeAt(data, "reminderDateTime") : undefined,
    notes: notes && context.clip(notes, MAX_NOTES, `${at}notes`),
    etag: etagOf(data),
  };
}

function detailsOf({ notes, due, remindAt, timeZone, importance }: z.output<typeof details>): JsonObject {
  const day = due == null ? due : momentOf("due", due);
  const moment = remindAt == null ? remindAt : momentOf("remindAt", remindAt);
  if (day && day.kind !== "date") throw invalidArgs("due is a date alone. For a time, use remindAt.");
  if (moment && moment.kind !== "instant" && (moment.kind === "date" || timeZone === undefined))
    throw invalidArgs("remindAt needs a time, with an offset or timeZone.");
  return {
    body: plainBody(notes),
    importance,
    dueDateTime: day && clockOf(day, timeZone),
    reminderDateTime: moment && clockOf(moment, timeZone),
    isReminderOn: moment === undefined ? undefined : moment !== null,
  };
}

const listTaskLists = listTool({
  name: "list_task_lists",
  description: "List the user's Microsoft To Do lists. It returns none of their tasks.",
  operations: [LISTS],
  input: z.object({}),
  item: z.object({ id: text, name: text, isDefault: flag, isShared: flag }),
  limit,
  run: ({ limit }, context) =>
    pageOf(context, { operation: LISTS, query: { $top: limit } }, (data) => ({
      id: textAt(data, "id"),
      name: textAt(data, "displayName"),
      isDefault: textAt(data, "wellknownListName") === "defaultList",
      isShared: flagAt(data, "isShared"),
    })),
});

const listTasks = listTool({
  name: "list_tasks",
  description: "List the open or completed tasks of one Microsoft To Do list. It does not cover Planner.",
  operations: [`GET ${TASKS}`],
  input: z.object({
    listId,
    completed: z.boolean().default(false).describe("The completed tasks, in place of the open ones."),
  }),
  item: task,
  limit,
  run({ listId, completed, limit }, context) {
    const query = { $filter: `status ${completed ? "eq" : "ne"} 'completed'`, $top: limit };
    const call = { operation: `GET ${TASKS}`, params: { "todoTaskList-id": listId }, query };
    return pageOf(context, call, (data) => taskOf(data, context, "items[]."));
  },
});

const createTask = writeTool({
  name: "create_task",
  description: "Add a task to a Microsoft To Do list, with a due date or a reminder.",
  operations: [`POST ${TASKS}`],
  additive: true,
  input: z.object({ listId, title, ...details.shape }),
  output: task,
  async run({ listId, title, ...args }, context) {
    const call = {
      operation: `POST ${TASKS}`,
      params: { "todoTaskList-id": listId },
      body: { title, ...detailsOf(args) },
    };
    return taskOf((await context.request(call)).data, context);
  },
});

const updateTask = writeTool({
  name: "update_task",
  description: "Complete, reopen or change a Microsoft To Do task. Only the fields given change.",
  operations: [PATCH],
  input: z.object({
    listId,
    taskId: idOf("From list_tasks."),
    completed: flag.describe("Whether it is done."),
    title: title.optional(),
    ...details.shape,
    etag,
  }),
  output: task,
  async run({ listId, taskId, completed, title, etag, ...args }, context) {
    const status = completed === undefined ? undefined : completed ? "completed" : "notStarted";
    const params = { "todoTaskList-id": listId, "todoTask-id": taskId };
    const body = changes({ title, status, ...detailsOf(args) });
    return taskOf(
      (await context.request({ operation: PATCH, params, headers: ifMatch(etag), body })).data,
      context,
    );
  },
});

export const taskTools: NamedTool[] = [listTaskLists, listTasks, createTask, updateTask];

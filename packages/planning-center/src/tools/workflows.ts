import { listTool, type NamedTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { type Resource, readPage, save } from "./json-api.ts";
import { count, flag, id, LIMIT, personId, text, words } from "./shapes.ts";

const LIST = "GET /people/v2/workflows";
const CARDS = "GET /people/v2/workflows/{workflow_id}/cards";
const ADD = "POST /people/v2/workflows/{workflow_id}/cards";
const CARD = "POST /people/v2/people/{person_id}/workflow_cards/{workflow_card_id}";
const ACTIONS = [
  "promote",
  "go_back",
  "skip_step",
  "remove",
  "restore",
  "snooze",
  "unsnooze",
  "send_email",
] as const;
/** The action that needs each argument. No other takes it. */
const NEEDED_BY = { duration: "snooze", subject: "send_email", note: "send_email" } as const;

const workflowId = id("The workflow's id, from list_workflows.");
const workflow = z.object({
  id: text,
  name: text,
  total_ready_card_count: count,
  total_overdue_card_count: count,
  completed_card_count: count,
  archived_at: text,
});
const card = z.object({
  id: text,
  person_id: text,
  person: text,
  stage: text,
  step: text,
  assignee: text,
  overdue: flag,
  snooze_until: text,
  moved_to_step_at: text,
});
const include = ["person", "assignee", "current_step"];

const cardOf = (record: Resource): z.output<typeof card> =>
  card.parse({
    ...record.values,
    person_id: record.idOf("person"),
    person: record.one("person").name,
    step: record.one("current_step").name,
    assignee: record.one("assignee").name ?? record.find("Person", "assignee").name,
  });

const listWorkflows = listTool({
  name: "list_workflows",
  description: "List the follow-up workflows, with how many cards wait in each. It lists no cards or steps.",
  operations: [LIST],
  input: z.object({
    name: words("Only the workflow with this name.").optional(),
    includeArchived: z.boolean().optional().describe("List archived workflows too."),
  }),
  item: workflow,
  limit: LIMIT,
  run({ name, includeArchived, limit }, context) {
    const query = { where: { name }, filter: includeArchived ? undefined : "not_archived", order: "name" };
    return readPage(context, { operation: LIST, query }, limit, ({ values }) => workflow.parse(values));
  },
});

const listWorkflowCards = listTool({
  name: "list_workflow_cards",
  description:
    "List a workflow's cards, each with its person, step and assignee. It does not show a card's notes.",
  operations: [CARDS],
  input: z.object({
    workflowId,
    stage: words("Only cards at this stage, as results spell it.").optional(),
    assigneeId: id("Only cards assigned to this person.").optional(),
    overdue: z.boolean().optional().describe("Only overdue cards, or only the others."),
  }),
  item: card,
  limit: LIMIT,
  run({ workflowId: workflow_id, assigneeId, limit, ...same }, context) {
    const query = { where: { ...same, assignee_id: assigneeId }, include };
    return readPage(context, { operation: CARDS, params: { workflow_id }, query }, limit, cardOf);
  },
});

const addWorkflowCard = writeTool({
  name: "add_workflow_card",
  description: "Put a person into a workflow. It does not look for a card that they already have there.",
  operations: [ADD],
  additive: true,
  input: z.object({ workflowId, personId, assigneeId: id("The person who will follow up.").optional() }),
  output: card,
  async run(args, context) {
    const call = { operation: ADD, params: { workflow_id: args.workflowId }, query: { include } };
    const attributes = { person_id: args.personId, assignee_id: args.assigneeId };
    return cardOf(await save(context, call, { type: "WorkflowCard", attributes }));
  },
});

const applyWorkflowCardAction = writeTool({
  name: "apply_workflow_card_action",
  description:
    "Move, snooze, remove or restore a workflow card, or email its person. promote completes the current step. It does not return the card.",
  operations: ACTIONS.map((action) => `${CARD}/${action}`),
  input: z
    .object({
      personId: id("The card's person_id, from list_workflow_cards."),
      cardId: id("The card's id."),
      action: z.enum(ACTIONS).describe("What to do."),
      duration: z.int().min(1).optional().describe("For snooze: how many days. The minimum is ours."),
      subject: words("For send_email: the subject.").optional(),
      note: words("For send_email: the message.").optional(),
    })
    .superRefine((args, check) => {
      for (const [name, action] of Object.entries(NEEDED_BY)) {
        const needed = args.action === action;
        if (needed === (args[name as keyof typeof NEEDED_BY] !== undefined)) continue;
        check.addIssue({
          code: "custom",
          path: [name],
          message: `is ${needed ? "required" : "only"} for ${action}`,
        });
      }
    }),
  output: z.object({ ok: z.boolean() }),
  async run({ personId: person_id, cardId, action, ...attributes }, context) {
    await context.request({
      operation: `${CARD}/${action}`,
      params: { person_id, workflow_card_id: cardId },
      body: action === "snooze" || action === "send_email" ? { data: { attributes } } : undefined,
    });
    return { ok: true };
  },
});

export const workflowTools: NamedTool[] = [
  listWorkflows,
  listWorkflowCards,
  addWorkflowCard,
  applyWorkflowCardAction,
];

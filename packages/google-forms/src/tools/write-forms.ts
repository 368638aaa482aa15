import { batchRequests, revisionId, sendBatch } from "@connecta/google-auth/tools";
import { invalidArgs, type NamedTool, textAt, valueAt, writeTool } from "@connecta/kit";
import * as z from "zod";
import { BATCH, CREATE } from "../operations.ts";
import { aboutOf, formSummary } from "./get-form.ts";
import { first, formId, text, texts } from "./shapes.ts";

const MAX_QUESTION_IDS = 100;

const revised = z.object({ formId: text, revisionId: text });

export const createForm: NamedTool = writeTool({
  name: "create_form",
  description:
    "Create an empty, unpublished form, survey or quiz. It adds no questions: use batch_update_form next.",
  operations: [CREATE],
  additive: true,
  input: z.object({
    title: z.string().min(1).describe("The title that respondents see."),
    documentTitle: z.string().min(1).optional().describe("The file's name in Drive."),
    unpublished: z
      .boolean()
      .default(true)
      .describe("false is refused unless the operator allows publishing."),
  }),
  output: formSummary,
  async run({ unpublished, ...info }, context) {
    const { data } = await context.request({ operation: CREATE, query: { unpublished }, body: { info } });
    return formSummary.parse(aboutOf(data));
  },
});

export const updateFormInfo: NamedTool = writeTool({
  name: "update_form_info",
  description: "Replace a form's title, its description or both. It does not rename the file in Drive.",
  operations: [BATCH],
  input: z.object({
    formId,
    title: z.string().min(1).optional().describe("The new title."),
    description: z.string().optional().describe("The new description. Empty clears it."),
    requiredRevisionId: revisionId.optional(),
  }),
  output: revised,
  async run({ formId, requiredRevisionId, ...info }, context) {
    const updateMask = (["title", "description"] as const).filter((name) => info[name] !== undefined).join();
    if (updateMask === "") throw invalidArgs("Give a title, a description or both.");
    const requests = [{ updateFormInfo: { info, updateMask } }];
    const sent = await sendBatch(
      context,
      { operation: BATCH, params: { formId } },
      requests,
      requiredRevisionId,
    );
    return { formId, revisionId: sent.revisionId };
  },
});

export const batchUpdateForm: NamedTool = writeTool({
  name: "batch_update_form",
  description:
    "Add, change, move or delete a form's questions and settings, with createItem, updateItem, moveItem, deleteItem, updateFormInfo and updateSettings. It never publishes.",
  operations: [BATCH],
  input: z.object({ formId, requests: batchRequests, requiredRevisionId: revisionId }),
  output: revised.extend({ replies: z.array(z.object({ itemId: text, questionIds: texts })) }),
  async run({ formId, requests, requiredRevisionId }, context) {
    const sent = await sendBatch(
      context,
      { operation: BATCH, params: { formId } },
      requests,
      requiredRevisionId,
    );
    return {
      formId,
      revisionId: sent.revisionId,
      replies: sent.replies.map((reply) => {
        const ids = texts.parse(valueAt(reply, "createItem.questionId")) ?? [];
        return {
          itemId: textAt(reply, "createItem.itemId"),
          questionIds: first(ids, MAX_QUESTION_IDS, "replies[].questionIds", context.cut),
        };
      }),
    };
  },
});

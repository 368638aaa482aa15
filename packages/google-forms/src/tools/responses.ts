import { listPage, maxBytes } from "@connecta/google-auth/tools";
import { listTool, type NamedTool, readTool, type ToolContext } from "@connecta/kit";
import * as z from "zod";
import { GET_FORM, GET_RESPONSE, LIST_RESPONSES } from "../operations.ts";
import { formResponse, type Labels, labelsOf, responseOf } from "./answers.ts";
import { formId } from "./shapes.ts";

const IN_A_LIST = { maxChars: 2000, maxBytes: 16_000 };
const KEPT = ["omittedQuestionIds"];

async function readLabels(formId: string, context: ToolContext): Promise<Labels> {
  return labelsOf((await context.request({ operation: GET_FORM, params: { formId } })).data);
}

export const listResponses: NamedTool = listTool({
  name: "list_responses",
  description:
    "List the responses to a form, survey or quiz, with each answer labelled by its question. It does not sort or total them. For a cut answer, use get_response.",
  operations: [GET_FORM, LIST_RESPONSES],
  input: z.object({
    formId,
    submittedAfter: z.iso
      .datetime("must be a UTC instant, such as 2027-03-01T00:00:00Z")
      .optional()
      .describe("Only those submitted after this UTC instant, such as 2027-03-01T00:00:00Z."),
    maxBytes: maxBytes("a page's responses; one always fits", 30_000),
  }),
  item: formResponse,
  keep: KEPT,
  limit: { default: 25, max: 100, whose: "ours" },
  unbound: ["fields", "maxBytes"],
  async run({ formId, submittedAfter, maxBytes, limit }, context) {
    const labels = await readLabels(formId, context);
    const query = { filter: submittedAfter && `timestamp > ${submittedAfter}` };
    const { items, page } = await listPage(
      context,
      { operation: LIST_RESPONSES, params: { formId }, query },
      {
        key: "responses",
        limit,
        maxBytes,
        rowOf: (response, cut) => responseOf(response, labels, IN_A_LIST, cut),
      },
    );
    return { items, page };
  },
});

export const getResponse: NamedTool = readTool({
  name: "get_response",
  description:
    "Read one response to a form in full, with each answer labelled by its question. Uploaded files are named, not downloaded.",
  operations: [GET_FORM, GET_RESPONSE],
  input: z.object({
    formId,
    responseId: z.string().min(1).describe("From list_responses."),
    questionIds: z
      .array(z.string().min(1))
      .min(1)
      .optional()
      .describe("Only the answers to these questions."),
    maxBytes: maxBytes("the answers; one always fits"),
  }),
  output: formResponse,
  keep: KEPT,
  async run({ questionIds: only, maxBytes, ...params }, context) {
    const labels = await readLabels(params.formId, context);
    const { data } = await context.request({ operation: GET_RESPONSE, params });
    return responseOf(data, labels, { maxChars: maxBytes, maxBytes, only }, context.cut);
  },
});

import { listIn, maxBytes } from "@connecta/google-auth/tools";
import { jsonBytes, type NamedTool, readTool, textAt, valueAt } from "@connecta/kit";
import { ContentPages } from "@connecta/kit/content";
import * as z from "zod";
import { GET_FORM } from "../operations.ts";
import { type FormItem, formItem, type Unit, unitsOf } from "./items.ts";
import { clip, flag, formId, text } from "./shapes.ts";

const MAX_DESCRIPTION = 12_000;
const MAX_TITLE = 2000;

export const formSummary = z.object({
  formId: text,
  title: text,
  documentTitle: text,
  revisionId: text,
  responderUri: text,
  published: flag,
  acceptingResponses: flag,
});

const about = formSummary.extend({
  description: text,
  isQuiz: flag,
  emailCollection: text,
  linkedSheetId: text,
});

export function aboutOf(form: unknown): z.output<typeof about> {
  const at = (path: string): unknown => valueAt(form, path);
  // Google leaves false out, and an old form has no publish settings at all.
  const state = (name: string): unknown =>
    at("publishSettings") && at(`publishSettings.publishState.${name}`) === true;
  return about.parse({
    formId: at("formId"),
    title: at("info.title"),
    documentTitle: at("info.documentTitle"),
    revisionId: at("revisionId"),
    responderUri: at("responderUri"),
    published: state("isPublished"),
    acceptingResponses: state("isAcceptingResponses"),
    description: at("info.description"),
    isQuiz: at("settings.quizSettings.isQuiz"),
    emailCollection: at("settings.emailCollectionType"),
    linkedSheetId: at("linkedSheetId"),
  });
}

/** The items from a unit on that fit. A grid may end part way, and goes on with `questionsFrom`. */
function itemsWithin(units: Unit[], start: number, budget: number): { items: FormItem[]; end: number } {
  const items: FormItem[] = [];
  let end = start;
  let bytes = 1;
  for (const { item, question, place } of units.slice(start)) {
    const open = place > 0 ? items.at(-1)?.questions : undefined;
    const fresh = { ...item, questionsFrom: place || undefined, questions: question && [question] };
    bytes += jsonBytes(open ? question : fresh) + 1;
    if (bytes > budget && end > start) break;
    if (open && question) open.push(question);
    else items.push(fresh);
    end++;
  }
  return { items, end };
}

export function getForm(): NamedTool {
  const pages = new ContentPages<{ about: z.output<typeof about>; units: Unit[] }>();
  return readTool({
    name: "get_form",
    description:
      "Read a form, survey or quiz: its settings, revisionId, and its items with their questions and options, in pages. It returns no responses, feedback or branching.",
    operations: [GET_FORM],
    input: z.object({ formId, maxBytes: maxBytes("a page's questions; one always fits", 24_000) }),
    output: about.extend({ items: z.array(formItem) }),
    paged: true,
    unbound: ["fields", "maxBytes"],
    async run({ formId, maxBytes }, context) {
      const ask = async (fields?: string): Promise<unknown> =>
        (await context.request({ operation: GET_FORM, params: { formId }, query: { fields } })).data;
      const {
        content,
        position = 0,
        page,
      } = await pages.open<number>(context, {
        async read() {
          const form = await ask();
          const units = listIn(form, "items").flatMap(unitsOf);
          return { content: { about: aboutOf(form), units }, revision: textAt(form, "revisionId") };
        },
        revision: async () => textAt(await ask("revisionId"), "revisionId"),
      });
      const { about, units } = content;
      const { items, end } = itemsWithin(units, position, maxBytes);
      for (const path of units.slice(position, end).flatMap(({ cuts }) => cuts)) context.cut(path);
      return {
        ...about,
        title: clip(about.title, MAX_TITLE, "title", context.cut),
        description:
          position === 0 ? clip(about.description, MAX_DESCRIPTION, "description", context.cut) : undefined,
        items,
        page: await page(end < units.length ? end : undefined),
      };
    },
  });
}

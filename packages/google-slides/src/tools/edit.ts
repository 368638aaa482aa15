import { batchRequests, revisionId } from "@connecta/google-auth/tools";
import {
  ConnectaError,
  invalidArgs,
  isObject,
  type NamedTool,
  textAt,
  valueAt,
  writeTool,
} from "@connecta/kit";
import * as z from "zod";
import { BATCH, CREATE } from "../operations.ts";
import { commentIdsOf, editDeck, edited, withComments } from "./edit-deck.ts";
import { id, presentationId, text } from "./shapes.ts";

const LAYOUTS = [
  "BLANK",
  "CAPTION_ONLY",
  "TITLE",
  "TITLE_AND_BODY",
  "TITLE_AND_TWO_COLUMNS",
  "TITLE_ONLY",
  "SECTION_HEADER",
  "SECTION_TITLE_AND_DESCRIPTION",
  "ONE_COLUMN_TEXT",
  "MAIN_POINT",
  "BIG_NUMBER",
] as const;

export const createPresentation: NamedTool = writeTool({
  name: "create_presentation",
  description: "Create a blank Google Slides deck in My Drive. It does not share it, or copy a template.",
  operations: [CREATE],
  additive: true,
  input: z.object({ title: z.string().min(1).describe("The deck's name.") }),
  output: edited.extend({ title: z.string(), url: z.string(), firstSlideId: text }),
  async run({ title }, context) {
    const { data } = await context.request({ operation: CREATE, body: { title } });
    const presentationId = textAt(data, "presentationId");
    if (presentationId === undefined)
      throw new ConnectaError(
        "write_outcome_unknown",
        "Google Slides' reply names no presentation. Look for it in Drive before creating it again.",
      );
    return {
      presentationId,
      title,
      url: `https://docs.google.com/presentation/d/${encodeURIComponent(presentationId)}/edit`,
      revisionId: textAt(data, "revisionId"),
      firstSlideId: textAt(data, "slides.0.objectId"),
    };
  },
});

export const createSlide: NamedTool = writeTool({
  name: "create_slide",
  description:
    "Add a slide to a deck, blank or from a layout. It writes no text: get_page gives the new placeholders' ids.",
  operations: [BATCH],
  additive: true,
  input: z.object({
    presentationId,
    layout: z.enum(LAYOUTS).optional().describe("A standard layout, if the deck's theme has it."),
    layoutId: id.optional().describe("From list_layouts, in place of layout."),
    insertionIndex: z.int().min(0).optional().describe("Counted from 0. Default: the end."),
  }),
  output: edited.extend({ objectId: text }),
  async run({ presentationId, layout, layoutId, ...place }, context) {
    if (layout && layoutId) throw invalidArgs("Give layout or layoutId, not both.");
    const slideLayoutReference = layout ? { predefinedLayout: layout } : layoutId && { layoutId };
    const createSlide = { ...place, ...(slideLayoutReference && { slideLayoutReference }) };
    const { revisionId, replies } = await editDeck(context, { presentationId }, [{ createSlide }]);
    return { presentationId, revisionId, objectId: textAt(replies[0], "createSlide.objectId") };
  },
});

export const replaceAllText: NamedTool = writeTool({
  name: "replace_all_text",
  description:
    "Find and replace text across a deck, such as to fill in a template. Replacements run in order, so a later one sees an earlier one's result. No match is not an error.",
  operations: [BATCH],
  input: z.object({
    presentationId,
    replacements: z
      .array(
        z.object({
          find: z.string().min(1).describe("Literal text."),
          replace: z.string().describe("Empty text deletes each match."),
          matchCase: z.boolean().default(true).describe("Tell upper case from lower."),
        }),
      )
      .min(1)
      .max(50)
      .describe("Applied all or none. The bound is ours."),
    slideObjectIds: z.array(id).min(1).optional().describe("Only these slides."),
    requiredRevisionId: revisionId.optional(),
  }),
  output: edited.extend({ occurrencesChanged: z.array(z.int()) }),
  async run({ replacements, slideObjectIds, ...target }, context) {
    const pages = slideObjectIds && { pageObjectIds: slideObjectIds };
    const requests = replacements.map(({ find, replace, matchCase }) => ({
      replaceAllText: { containsText: { text: find, matchCase }, replaceText: replace, ...pages },
    }));
    const { presentationId, revisionId, replies } = await editDeck(context, target, requests);
    const occurrencesChanged = requests.map((_, n) =>
      Number(valueAt(replies[n], "replaceAllText.occurrencesChanged") ?? 0),
    );
    return { presentationId, revisionId, occurrencesChanged };
  },
});

/** Only comments' replies are long, since they repeat the text. Their ids alone keep any batch's result small. */
function shortReply(reply: unknown): unknown {
  const kind = isObject(reply)
    ? ["insertComment", "addCommentReply"].find((name) => name in reply)
    : undefined;
  return kind === undefined ? reply : { [kind]: commentIdsOf(reply) };
}

export const batchUpdatePresentation: NamedTool = writeTool({
  name: "batch_update_presentation",
  description:
    "Apply Google's own edit requests to a deck: text, shapes, images, tables, slide order, comments. Edits apply all or none, but comments are saved separately.",
  operations: [BATCH],
  input: z.object({ presentationId, requests: batchRequests, requiredRevisionId: revisionId }),
  output: withComments.extend({ replies: z.array(z.unknown()) }),
  async run({ requests, ...target }, context) {
    const result = await editDeck(context, target, requests);
    return { ...result, replies: result.replies.map(shortReply) };
  },
});

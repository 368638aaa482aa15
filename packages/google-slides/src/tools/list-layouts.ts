import { listTool, type NamedTool } from "@connecta/kit";
import * as z from "zod";
import type { Deck, DeckPage } from "../deck.ts";
import { GET } from "../operations.ts";
import { listPage, readRecord } from "./content-pages.ts";
import { presentationId, text } from "./shapes.ts";

const MASK =
  "revisionId,masters(objectId,masterProperties),layouts(objectId,layoutProperties,pageElements(objectId,shape(placeholder)))";

const item = z.object({
  objectId: text,
  type: z.enum(["MASTER", "LAYOUT"]),
  name: text,
  displayName: text,
  masterId: text,
  placeholders: z.array(z.object({ objectId: text, type: text, index: z.int() })).optional(),
});

function masterOf({ objectId, masterProperties }: DeckPage): z.input<typeof item> {
  return { objectId, type: "MASTER", displayName: masterProperties?.displayName };
}

function layoutOf({ objectId, layoutProperties = {}, pageElements = [] }: DeckPage): z.input<typeof item> {
  const { name, displayName, masterObjectId } = layoutProperties;
  const placeholders = pageElements.flatMap(({ objectId, shape }) =>
    shape?.placeholder ? { objectId, type: shape.placeholder.type, index: shape.placeholder.index ?? 0 } : [],
  );
  return { objectId, type: "LAYOUT", name, displayName, masterId: masterObjectId, placeholders };
}

export const listLayouts: NamedTool = listTool({
  name: "list_layouts",
  description:
    "List a deck's masters, then its layouts with their placeholders, to choose one for a new slide.",
  operations: [GET],
  input: z.object({ presentationId }),
  item,
  beside: { revisionId: text },
  limit: { default: 100, max: 500, whose: "ours" },
  unbound: ["fields"],
  async run({ presentationId, limit }, context) {
    const call = { operation: GET, params: { presentationsId: presentationId }, query: { fields: MASK } };
    const { revisionId, masters = [], layouts = [] } = await readRecord<Deck>(context, call);
    return {
      ...(await listPage(context, [...masters.map(masterOf), ...layouts.map(layoutOf)], limit)),
      revisionId,
    };
  },
});

import { ConnectaError, loose, type NamedTool, readTool } from "@connecta/kit";
import * as z from "zod";
import { THUMBNAIL } from "../operations.ts";
import { readRecord } from "./content-pages.ts";
import { id, presentationId } from "./shapes.ts";

const thumbnail = z.object({ contentUrl: loose(z.string()), width: loose(z.int()), height: loose(z.int()) });

export const getSlideThumbnail: NamedTool = readTool({
  name: "get_slide_thumbnail",
  description:
    "Get a link to a PNG picture of one slide, not the picture itself. Anyone who holds the link can see the slide for about 30 minutes, so keep it private.",
  operations: [THUMBNAIL],
  input: z.object({
    presentationId,
    slideObjectId: id.describe("The slide's objectId."),
    size: z
      .enum(["SMALL", "MEDIUM", "LARGE", "WIDTH2000_PX"])
      .optional()
      .describe("200, 800, 1600 or 2000 pixels wide."),
  }),
  output: thumbnail,
  async run({ presentationId, slideObjectId, size }, context) {
    const params = { presentationId, pageObjectId: slideObjectId };
    const query = { "thumbnailProperties.thumbnailSize": size };
    const result = thumbnail.parse(await readRecord(context, { operation: THUMBNAIL, params, query }));
    if (result.contentUrl) return result;
    throw new ConnectaError("connector_call_failed", "Google Slides' reply has no link.");
  },
});

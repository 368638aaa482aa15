import type { GoogleApi } from "@connecta/google-auth";
import { guardBatch } from "@connecta/google-auth/tools";
import { type Contract, invalidArgs, type JsonObject, type VendorRequest, valueAt } from "@connecta/kit";
import source from "#api";
import { checkComments, commentWarnings } from "./comment-rules.ts";
import { guide } from "./guide.ts";
import { BATCH, CREATE, GET, KINDS, review } from "./review.ts";
import { batchUpdatePresentation, createPresentation, createSlide, replaceAllText } from "./tools/edit.ts";
import { getPage } from "./tools/get-page.ts";
import { getPresentation } from "./tools/get-presentation.ts";
import { getSlideThumbnail } from "./tools/get-slide-thumbnail.ts";
import { listComments } from "./tools/list-comments.ts";
import { listLayouts } from "./tools/list-layouts.ts";
import { commentWrites } from "./tools/write-comments.ts";
import { vocabulary } from "./vocabulary.ts";

const COMMENT_VIEWS = ["INCLUDED", "OMITTED", "DEFAULT_FOR_CURRENT_ACCESS"];
/** Whoever holds one of these has the user's access to the picture for about half an hour. */
const TEMPORARY_LINK = ["contentUrl"];

const requestsOf = ({ body }: VendorRequest): JsonObject[] => valueAt(body, "requests") as JsonObject[];

/** The description gives this parameter no values. */
function amend({ query }: Contract): void {
  if (query?.properties?.commentsViewMode)
    query.properties.commentsViewMode = {
      type: "string",
      enum: COMMENT_VIEWS.map((view) => `COMMENTS_VIEW_MODE_${view}`),
    };
}

/** An encoded colon could be read as part of an id or as the start of an action. */
function refuseEncodedColon(path: string): string {
  if (/%3A/i.test(path)) throw invalidArgs('In path, write ":" as it is, not as %3A.');
  return path;
}

function check(request: VendorRequest): void {
  if (request.operation !== BATCH) return;
  guardBatch(request, { kinds: KINDS, needsRevision: true });
  checkComments(requestsOf(request));
}

export const slidesApi = (): GoogleApi => ({
  name: "Google Slides",
  baseUrl: "https://slides.googleapis.com/v1",
  index: { source, review, amend },
  hatches: {
    prefix: "slides",
    rewritePath: refuseEncodedColon,
    warnings: (request, data) =>
      request.operation === BATCH ? commentWarnings(requestsOf(request), data) : undefined,
  },
  secrets: {
    schemas: { Image: TEMPORARY_LINK, SheetsChart: TEMPORARY_LINK, StretchedPictureFill: TEMPORARY_LINK },
  },
  check,
  keptInMask: { [CREATE]: ["presentationId"], [BATCH]: ["commentUpdateState"] },
  vocabulary,
  guide,
  tools: [
    getPresentation(),
    getPage,
    listLayouts,
    listComments,
    getSlideThumbnail,
    createPresentation,
    createSlide,
    replaceAllText,
    ...commentWrites,
    batchUpdatePresentation,
  ],
  probe: {
    operation: GET,
    params: { presentationsId: "connecta-credential-test" },
    query: { fields: "presentationId" },
    expectMissing: true,
  },
});

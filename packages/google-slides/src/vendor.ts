import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { amend } from "./amend.ts";
import { commentWarnings } from "./comment-rules.ts";
import { check, refuseEncodedColon, requestsOf } from "./guards.ts";
import { guide } from "./guide.ts";
import { BATCH, CREATE, GET } from "./operations.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { batchUpdatePresentation, createPresentation, createSlide, replaceAllText } from "./tools/edit.ts";
import { getPage } from "./tools/get-page.ts";
import { getPresentation } from "./tools/get-presentation.ts";
import { getSlideThumbnail } from "./tools/get-slide-thumbnail.ts";
import { listComments } from "./tools/list-comments.ts";
import { listLayouts } from "./tools/list-layouts.ts";
import { commentWrites } from "./tools/write-comments.ts";
import { vocabulary } from "./vocabulary.ts";

export function slidesApi(): GoogleApi {
  return {
    name: "Google Slides",
    baseUrl: "https://slides.googleapis.com/v1",
    index: { source, review, amend },
    hatches: {
      prefix: "slides",
      rewritePath: refuseEncodedColon,
      warnings: (request, data) =>
        request.operation === BATCH ? commentWarnings(requestsOf(request), data) : undefined,
    },
    secrets,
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
  };
}

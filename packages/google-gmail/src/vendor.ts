import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { reshape } from "./encoded-content.ts";
import { guide } from "./guide.ts";
import { review } from "./review.ts";
import { getAttachment } from "./tools/attachment.ts";
import { listDrafts, listLabels, searchThreads } from "./tools/lists.ts";
import { getDraft, getMessage, getThread } from "./tools/read-mail.ts";
import { createDraft, updateDraft } from "./tools/write-drafts.ts";
import { vocabulary } from "./vocabulary.ts";

export function gmailApi(): GoogleApi {
  return {
    name: "Gmail",
    baseUrl: "https://gmail.googleapis.com/gmail/v1/users/me",
    index: { source, review },
    hatches: { prefix: "gmail", noWrite: true },
    reshape,
    vocabulary,
    guide,
    tools: [
      searchThreads,
      getThread(),
      getMessage,
      getAttachment,
      listLabels,
      listDrafts,
      getDraft,
      createDraft,
      updateDraft,
    ],
    probe: { operation: "GET /profile" },
  };
}

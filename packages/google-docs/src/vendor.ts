import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { amend } from "./amend.ts";
import { check } from "./guards.ts";
import { guide } from "./guide.ts";
import { CREATE, GET } from "./operations.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { createDocument } from "./tools/create-document.ts";
import { appendText, batchUpdateDocument, insertText, replaceAllText } from "./tools/edit.ts";
import { getDocument } from "./tools/get-document.ts";
import { vocabulary } from "./vocabulary.ts";

export function docsApi(): GoogleApi {
  return {
    name: "Google Docs",
    baseUrl: "https://docs.googleapis.com/v1",
    index: { source, review, amend },
    hatches: { prefix: "docs", writeNote: "For a new document with text, use create_document." },
    secrets,
    check,
    keptInMask: { [CREATE]: ["documentId"] },
    vocabulary,
    guide,
    tools: [getDocument(), createDocument, appendText, insertText, replaceAllText, batchUpdateDocument],
    probe: {
      operation: GET,
      params: { documentId: "connecta-credential-test" },
      query: { fields: "documentId" },
      expectMissing: true,
    },
  };
}

import type { GoogleApi } from "@connecta/google-auth";
import { guardBatch } from "@connecta/google-auth/tools";
import { type Contract, invalidArgs, type VendorRequest, valueAt } from "@connecta/kit";
import source from "#api";
import { guide } from "./guide.ts";
import { BATCH, CREATE, GET, KINDS, review } from "./review.ts";
import { createDocument } from "./tools/create-document.ts";
import { appendText, batchUpdateDocument, insertText, replaceAllText } from "./tools/edit.ts";
import { getDocument } from "./tools/get-document.ts";
import { vocabulary } from "./vocabulary.ts";

const PREVIEW = "Comments, suggestions and other previews are not supported.";

/** Comments are a preview, and Google ignores all but a new document's title. */
function amend(contract: Contract, { path }: { path: string }): void {
  delete contract.query?.properties?.commentsViewMode;
  if (path === "/documents")
    contract.body = {
      "application/json": {
        type: "object",
        properties: { title: { type: "string" } },
        additionalProperties: false,
      },
    };
}

function check(request: VendorRequest): void {
  if (request.operation !== BATCH) return;
  guardBatch(request, { kinds: KINDS, otherwise: PREVIEW, needsRevision: true });
  if (valueAt(request.body, "writeControl.writeMode") !== undefined)
    throw invalidArgs(`writeControl.writeMode is refused. ${PREVIEW}`);
}

export const docsApi = (): GoogleApi => ({
  name: "Google Docs",
  baseUrl: "https://docs.googleapis.com/v1",
  index: { source, review, amend },
  hatches: { prefix: "docs", writeNote: "For a new document with text, use create_document." },
  // Whoever holds an image's link has the user's access to it for about half an hour.
  secrets: { anywhere: ["contentUri"] },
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
});

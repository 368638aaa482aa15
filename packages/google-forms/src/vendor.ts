import type { GoogleApi } from "@connecta/google-auth";
import { guardBatch } from "@connecta/google-auth/tools";
import { type Contract, invalidArgs, isObject, type VendorRequest } from "@connecta/kit";
import source from "#api";
import { guide } from "./guide.ts";
import { BATCH, BATCH_KINDS, CREATE, GET_FORM, NO_PUBLISHING, review } from "./review.ts";
import { getForm } from "./tools/get-form.ts";
import { getResponse, listResponses } from "./tools/responses.ts";
import { batchUpdateForm, createForm, updateFormInfo } from "./tools/write-forms.ts";
import { vocabulary } from "./vocabulary.ts";

/** Google's default has changed over time, so it is never relied on. */
function prepare({ operation, query }: VendorRequest): void {
  if (operation === CREATE) query.unpublished ??= true;
}

function amend(contract: Contract): void {
  const query = contract.query?.properties;
  if (query?.pageSize !== undefined) query.pageSize = { type: "integer", minimum: 1, maximum: 5000 };
}

function checkCreate({ query, body }: VendorRequest, allowPublish: boolean): void {
  if (query.unpublished !== true && !allowPublish)
    throw invalidArgs(`unpublished must be true. ${NO_PUBLISHING}`);
  const { info, ...rest } = isObject(body) ? body : {};
  const { title, documentTitle: _, ...more } = isObject(info) ? info : {};
  if (!title || Object.keys({ ...rest, ...more }).length > 0)
    throw invalidArgs(
      "A new form takes info.title, and at most info.documentTitle. Add the rest with a batch.",
    );
}

export function formsApi(allowPublish: boolean): GoogleApi {
  return {
    name: "Google Forms",
    baseUrl: "https://forms.googleapis.com/v1",
    index: { source, review: review(allowPublish), amend },
    hatches: { prefix: "forms" },
    // Whoever holds this link sees the image as the user does.
    secrets: { anywhere: ["contentUri"] },
    prepare,
    check(request) {
      if (request.operation === CREATE) checkCreate(request, allowPublish);
      if (request.operation === BATCH) guardBatch(request, { kinds: BATCH_KINDS, needsRevision: true });
    },
    vocabulary,
    guide: guide(allowPublish),
    tools: [getForm(), listResponses, getResponse, createForm, updateFormInfo, batchUpdateForm],
    probe: { operation: GET_FORM, params: { formId: "connecta-credential-test" }, expectMissing: true },
  };
}

import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { amend } from "./amend.ts";
import { check, prepare } from "./guards.ts";
import { guide } from "./guide.ts";
import { GET_FORM } from "./operations.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { getForm } from "./tools/get-form.ts";
import { getResponse, listResponses } from "./tools/responses.ts";
import { batchUpdateForm, createForm, updateFormInfo } from "./tools/write-forms.ts";
import { vocabulary } from "./vocabulary.ts";

export function formsApi(allowPublish: boolean): GoogleApi {
  return {
    name: "Google Forms",
    baseUrl: "https://forms.googleapis.com/v1",
    index: { source, review: review(allowPublish), amend },
    hatches: { prefix: "forms" },
    secrets,
    prepare,
    check: (request) => check(request, allowPublish),
    vocabulary,
    guide: guide(allowPublish),
    tools: [getForm(), listResponses, getResponse, createForm, updateFormInfo, batchUpdateForm],
    probe: { operation: GET_FORM, params: { formId: "connecta-credential-test" }, expectMissing: true },
  };
}

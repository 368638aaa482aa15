import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleFormsOptions, optionsSchema } from "./options.ts";

export { type GoogleFormsOptions, optionsSchema };

export function googleForms(id: string, options: GoogleFormsOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-forms",
    title: "Google Forms",
    summary: "Google Forms: questions, responses, revisions and publishing.",
    optionsSchema,
    scopes: {
      readOnly: ["forms.body.readonly", "forms.responses.readonly"],
      readWrite: ["forms.body", "forms.responses.readonly"],
    },
    load: async ({ allowPublish }) => (await import("./vendor.ts")).formsApi(allowPublish),
  });
}

export default googleForms;

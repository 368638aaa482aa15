import { googleConnector, googleOptions, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...googleOptions,
  allowPublish: z
    .boolean()
    .default(false)
    .describe("Lets agents publish and unpublish forms, and open and close them to responses."),
});
export type GoogleFormsOptions = z.input<typeof optionsSchema>;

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

import { googleForms } from "@connecta/google-forms";
import { googleAccount, issueTokens } from "@connecta/testkit/google";
import { expect, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";

test("in a program, a hatch's envelope is under data, and the vendor's reply under its own data", async () => {
  const { agent, vendor } = await deploy({
    connectors: ({ url }) => [googleForms("forms", { ...googleAccount, baseUrl: url })],
  });
  issueTokens(vendor);
  vendor.queue({ json: { formId: "f1", info: { title: "Lunch" } } });
  const code =
    'const envelope = (await connecta.call("forms.forms_api_read", { path: "/forms/f1" })).data;\nreturn [envelope.status, envelope.data.info];';
  expect(await agent.use("execute_code", { code })).toEqual({ data: { result: [200, { title: "Lunch" }] } });
});

import { googleDrive } from "@connecta/google-drive";
import { googleGmail } from "@connecta/google-gmail";
import { googleAccount, issueTokens } from "@connecta/testkit/google";
import { expect, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";

test.each([
  [
    "mail.create_draft",
    { to: ["zoe@example.com"], subject: "März", body: "Hello" },
    { to: [{ address: "zoe@example.com" }], subject: "März", body: "Hello" },
  ],
  [
    "drive.create_file",
    { name: "Notes.txt", content: "Hello" },
    { name: "Notes.txt", content: { contentType: "text/plain", bytes: 5 } },
  ],
])("an approver can read what %s would send", async (address, args, shown) => {
  const connectors = ({ url }) => [
    googleGmail("mail", { ...googleAccount, baseUrl: url }),
    googleDrive("drive", { ...googleAccount, baseUrl: url }),
  ];
  const { agent, vendor, gateway } = await deploy({
    connectors,
    pools: { office: { tools: ["*"], approval: "operator" } },
  });
  issueTokens(vendor);
  const { approval } = (await agent.write(address, args)).error;
  expect(
    (await gateway.ledger.payloads.openRequest(await gateway.store.getApproval(approval.id))).body,
  ).toMatchObject(shown);
});

import { startGmail } from "@connecta/demo";
import { googleGmail } from "@connecta/google-gmail";
import { useHarness } from "@connecta/testkit";
import { expect, onTestFinished, test } from "vitest";

test("a customer's mail is found and answered in a draft", async () => {
  const { url, credential, subject, close } = await startGmail();
  onTestFinished(close);
  const gmail = await useHarness(() =>
    googleGmail("mail", { purpose: "Mail", baseUrl: url, credential, subject }),
  );
  const { items } = await gmail.call("search_threads", { query: "is:unread refund" });
  expect(items).toMatchObject([{ subject: "Torn bag" }]);
  const { draftId } = await gmail.call("create_draft", {
    body: "Sorry",
    replyToMessageId: items[0].lastMessageId,
  });
  await gmail.call("update_draft", {
    draftId,
    body: "Refunded",
    attachments: [{ filename: "März.pdf", contentBase64: "YQ" }],
  });
  expect((await gmail.call("get_thread", { threadId: items[0].id })).messages[1]).toMatchObject({
    to: ["Zoë Lindqvist <zoe.lindqvist@example.com>"],
    body: "Refunded",
    attachments: [{ filename: "März.pdf" }],
  });
  expect((await gmail.call("list_drafts")).items).toMatchObject([{ draftId, subject: "Re: Torn bag" }]);
});

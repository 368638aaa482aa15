import assert from "node:assert/strict";
import { first, named } from "./agent.ts";
import type { Task } from "./task.ts";

export const totalColumn: Task = {
  request: "Total the green pounds in the roast log spreadsheet",
  async run(agent) {
    const [search] = await agent.find({ query: "find a spreadsheet in Drive" }, "drive.search_files");
    const { items } = await agent.read<{ items: { id: string; mimeType: string }[] }>(search, {
      nameContains: "roast",
    });
    const spreadsheetId = first(items, ({ mimeType }) => mimeType.endsWith("spreadsheet")).id;
    const [values, book] = await agent.find(
      { query: "read a column of a spreadsheet", connector: "sheets" },
      "sheets.get_values",
      "sheets.get_spreadsheet",
    );
    const { sheets } = await agent.read<{ sheets: { title: string; range: string }[] }>(book, {
      spreadsheetId,
    });
    const { range } = first(sheets, ({ title }) => title.includes("log"));
    const top = await agent.read<{ valueRanges: { values: string[][] }[] }>(values, {
      spreadsheetId,
      ranges: [`${range}!A1:Z2`],
    });
    const column = first(first(top.valueRanges).values).findIndex((heading) => /green/i.test(heading));
    const args = { spreadsheetId, ranges: [range], valueRenderOption: "UNFORMATTED_VALUE" };
    const { result } = await agent.execute<number>(`
      let total = 0;
      for await (const {valueRanges} of connecta.pages("${values.address}", ${JSON.stringify(args)}))
        for (const row of valueRanges[0].values) if (typeof row[${column}] === "number") total += row[${column}];
      return total;`);

    // 120 roasts, of 20, 25, 30, 35 and 40 pounds equally often.
    assert.equal(result, 120 * 30);
  },
};

export const draftReply: Task = {
  request: "Find Zoë Lindqvist's email, and draft a reply",
  async run(agent, auditor) {
    const connector = "mail";
    const [search] = await agent.find({ query: "search email", connector }, "mail.search_threads");
    const { items } = await agent.read<{ items: { id: string }[] }>(search, { query: "from:Lindqvist" });
    const threadId = first(items).id;
    const [thread] = await agent.find({ query: "read a thread", connector }, "mail.get_thread");
    const { messages } = await agent.read<{ messages: { id: string }[] }>(thread, { threadId });
    const [draft] = await agent.find({ query: "draft a reply", connector }, "mail.create_draft");
    const body = "Sorry about the torn bag, Zoë. We will refund it today.";
    await agent.write(draft, { replyToMessageId: messages.at(-1)?.id, body }, "Answer a complaint");

    const drafts = await auditor.read<{ items: unknown[] }>(named("mail.list_drafts"), {
      fields: ["threadId", "to", "subject", "snippet"],
    });
    assert.deepEqual(drafts.items, [
      { threadId, to: ["Zoë Lindqvist <zoe.lindqvist@example.com>"], subject: "Re: Torn bag", snippet: body },
    ]);
  },
};

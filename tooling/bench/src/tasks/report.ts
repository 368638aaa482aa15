import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { markdownTable, whole } from "../table.ts";
import { TASKS } from "./all.ts";
import { type Demo, openDemo } from "./demo.ts";

/** What is in a model's context before it makes any call. The instructions give each connector a line. */
async function standingRows({ client }: Demo): Promise<string[][]> {
  const tools = countTokens(JSON.stringify((await client.listTools()).tools));
  const lines = client.getInstructions()?.split("\n") ?? [];
  const upTo = (count: number): number => tools + countTokens(lines.slice(0, count).join("\n"));
  return [
    ["The seven tools and the instructions", whole(upTo(1))],
    ...lines
      .slice(1)
      .map((line, index) => [`Connector ${line.split(":")[0]}`, whole(upTo(index + 2) - upTo(index + 1))]),
    ["In all", whole(upTo(lines.length))],
  ];
}

/** Does the tasks on a fresh demo, and gives two Markdown tables. A wrong outcome throws. */
export async function tokenReport(): Promise<string> {
  await using demo = await openDemo();
  const rows = [["Task", "Calls", "Tokens"]];
  let [calls, tokens] = [0, 0];
  for (const task of TASKS) {
    const agent = demo.agent();
    await task.run(agent, demo.agent());
    rows.push([task.request, whole(agent.calls), whole(agent.tokens)]);
    calls += agent.calls;
    tokens += agent.tokens;
  }
  rows.push(["In all", whole(calls), whole(tokens)]);
  return `${markdownTable([["Always in context", "Tokens"], ...(await standingRows(demo))])}\n\n${markdownTable(rows)}`;
}

import { parseArgs } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { median } from "../median.ts";
import { markdownTable, whole } from "../table.ts";
import { bm25 } from "./bm25.ts";
import { readRequests } from "./requests.ts";
import { searchRig, shareWithin } from "./rig.ts";

const ROUNDS = 5;

// Only the tuning half's misses can be listed: a held-out request that has been looked at is held out no more.
const { values } = parseArgs({ options: { misses: { type: "boolean" } } });

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

await using rig = await searchRig();
const plain = bm25(rig.calls);
const requests = readRequests().filter(({ half }) => !values.misses || half === "tuning");
const results = [];
for (const request of requests) {
  const reply = await rig.reply(request.query);
  const found = rig.labelsIn(reply);
  const [ours, theirs] = [found, plain(request.query)].map((list) => rig.placeOf(request, list)) as [
    number,
    number,
  ];
  results.push({ ...request, found, ours, theirs, tokens: countTokens(reply) });
}

if (values.misses) {
  for (const { query, labels, found, ours } of results.filter(({ ours }) => ours > 1))
    console.log(
      `${ours > 5 ? "-" : ours} ${query}\n    wanted ${labels[0]}\n    got ${found.slice(0, 2).join(", ")}`,
    );
}

const rows = [...Map.groupBy(results, ({ half }) => half)]
  .sort(([a], [b]) => b.localeCompare(a))
  .map(([half, own]) => [
    half,
    whole(own.length),
    ...(["ours", "theirs"] as const).flatMap((ranker) => {
      const places = own.map((result) => result[ranker]);
      return [percent(shareWithin(places, 1)), percent(shareWithin(places, 5))];
    }),
  ]);
console.log(`${whole(rig.calls.length)} calls\n`);
console.log(
  markdownTable([["Half", "Requests", "First", "Top five", "BM25 first", "BM25 top five"], ...rows]),
);

const cpu: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const before = process.cpuUsage();
  for (const { query } of requests) await rig.reply(query);
  const { user, system } = process.cpuUsage(before);
  cpu.push((user + system) / 1000 / requests.length);
}
const tokens = results.map((result) => result.tokens);
console.log(`\nCPU for a warm search, with its MCP request and reply: ${median(cpu).toFixed(2)} ms`);
console.log(`Tokens in a default reply: median ${median(tokens)}, maximum ${Math.max(...tokens)}`);

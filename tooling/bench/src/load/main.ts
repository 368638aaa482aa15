import { readOptions } from "../options.ts";
import { markdownTable, whole } from "../table.ts";
import { ABUSES } from "./abuses.ts";
import { flood } from "./flood.ts";
import { soak } from "./soak.ts";
import { CAP_MIB, MIB, Stage } from "./stage.ts";

const { counts, parts } = readOptions({ seconds: 20, minutes: 30 }, ["flood", "abuse", "soak"]);

async function peakMib(stage: Stage): Promise<string> {
  const peak = (await stage.server.usage()).peakBytes / MIB;
  if (peak >= CAP_MIB) process.exitCode = 1;
  return `${whole(peak)} MiB${peak >= CAP_MIB ? ", **past the cap**" : ""}`;
}

if (parts.includes("flood")) {
  await using stage = await Stage.open();
  console.log(`${await flood(stage, counts.seconds)} Peak memory: ${await peakMib(stage)}.\n`);
}
if (parts.includes("abuse")) {
  // One gateway takes them all in turn, so that what one leaves behind counts against the next.
  await using stage = await Stage.open();
  const rows = [["One caller brings", "Outcome", "Another's slowest read", "Peak so far"]];
  for (const [name, abuse] of Object.entries(ABUSES)) {
    const waits: number[] = [];
    const outcome = await abuse(stage, async (calls) => {
      let going = calls !== undefined;
      void Promise.allSettled([calls]).then(() => {
        going = false;
      });
      while (going || waits.length < 10) waits.push(await stage.probe());
    });
    // The abuser itself is served again.
    await stage.probe("greedy");
    rows.push([name, outcome, `${whole(Math.max(...waits))} ms`, await peakMib(stage)]);
  }
  console.log(`${markdownTable(rows)}\n`);
}
if (parts.includes("soak")) await soak(counts.minutes);

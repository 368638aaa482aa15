import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openSqliteStore } from "../../../../apps/gateway/src/node/store/sqlite-file.ts";
import { SPANS } from "../../../../apps/gateway/src/store/activity-store.ts";
import { BUILT, stripeAt } from "../deployment.ts";
import { median } from "../median.ts";
import type { Rig } from "./rig.ts";
import { interleave } from "./rounds.ts";
import type { Row } from "./row.ts";

const CONNECTORS = ["billing", "code", "mail", "wiki"];
const CALLERS = ["ana", "ben", "cy"];
const BATCH = 10_000;
const REQUESTS = 40;
const PAGE = 50;

interface View {
  endpoint: string;
  input: object;
  calls: number;
}

/** Each fills its page in both stores or in neither, so that only the number of rows differs. */
function viewsAt(now: number): Record<string, View> {
  const view = (input: object, calls = PAGE): View => ({ endpoint: "activity", input, calls });
  return {
    "24 hours": view({ range: "day" }),
    "30 days": view({ range: "month" }),
    "one caller and connector": view({ range: "month", caller: "ana", connector: "code" }),
    "errors only": view({ range: "month", errorsOnly: true }),
    "filters that match nothing": view(
      { range: "month", caller: "ben", connector: "edge", errorsOnly: true },
      0,
    ),
    "a page two weeks back": {
      endpoint: "activity/older",
      input: { range: "month", cursor: `${now - 14 * SPANS.month}.0` },
      calls: PAGE,
    },
  };
}

/** A quarter of the rows falls within each of the page's four ranges, written as a gateway writes them. */
async function fill(path: string, rows: number, now: number): Promise<void> {
  const store = await openSqliteStore(path);
  const edges = [28 * SPANS.month, 6 * SPANS.month, 22 * SPANS.day, 25 * SPANS.hour, 0];
  const ageOf = (row: number): number => {
    const place = (row / rows) * 4;
    const [from = 0, to = 0] = edges.slice(Math.floor(place));
    return Math.round(from + (to - from) * (place % 1));
  };
  for (let first = 0; first < rows; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, rows - first) }, (_, n) => first + n);
    await store.addActivity(
      batch.map((row) => ({
        at: now - ageOf(row),
        caller: CALLERS[row % CALLERS.length] as string,
        address: `${CONNECTORS[row % CONNECTORS.length]}.api_read`,
        outcome: row % 11 === 0 ? "unavailable" : "ok",
        durationMs: 20 + (row % 400),
      })),
    );
  }
  await store.close();
}

type Ask = (view: View) => Promise<{ calls: unknown[]; totals: { calls: number }[] }>;

async function consoleOver(rig: Rig, rows: number, now: number): Promise<Ask> {
  const { args, store, config } = rig.install({ connectors: { billing: stripeAt(rig.vendorUrl) } });
  await fill(store, rows, now);
  const { url } = await rig.start({ args });
  const post = (endpoint: string, input: object, headers?: object): Promise<Response> =>
    fetch(new URL(`/console/api/${endpoint}`, url), {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(input),
    });
  const command = [...BUILT, "console", "--name", "bench", "--json", "--config", config];
  const link: string = JSON.parse(execFileSync(process.execPath, command, { env: {}, encoding: "utf8" })).url;
  const session = await post("sign-in", { link: link.split("/").at(-1) });
  const headers = {
    cookie: session.headers.get("set-cookie")?.split(";")[0],
    "x-console-key": JSON.parse(await session.text()).data.key,
  };
  const ask: Ask = async ({ endpoint, input }) =>
    JSON.parse(await (await post(endpoint, input, headers)).text()).data;
  const { totals } = await ask(viewsAt(now)["30 days"] as View);
  equal(
    totals.reduce((sum, { calls }) => sum + calls, 0),
    rows,
    "The chart must count every row.",
  );
  return ask;
}

/** The time from asking for the activity page's data, chart included, to having read it. */
export async function consolePages(rig: Rig, rounds: number): Promise<Row[]> {
  const now = Date.now();
  const stores = {
    thousand: await consoleOver(rig, 1000, now),
    million: await consoleOver(rig, 1_000_000, now),
  };
  const rows: Row[] = [];
  for (const [name, view] of Object.entries(viewsAt(now))) {
    const { thousand, million } = await interleave(
      stores,
      { rounds: rounds * 2 + 1, warmUp: 3 },
      async (ask) => {
        const times: number[] = [];
        while (times.length < REQUESTS) {
          const began = performance.now();
          const { calls } = await ask(view);
          times.push(performance.now() - began);
          equal(calls.length, view.calls);
        }
        return median(times);
      },
    );
    rows.push({
      name: `Activity page, a million rows: ${name}`,
      unit: "ms",
      series: million,
      beside: { name: "a thousand", series: thousand },
      atMost: 1.25,
    });
  }
  return rows;
}

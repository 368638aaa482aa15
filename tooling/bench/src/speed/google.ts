import { deepStrictEqual, equal } from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { serveOnLoopback } from "../loopback.ts";
import { answerIn, send, toolCall } from "../mcp-call.ts";
import { GoogleVendor, PARAGRAPHS_A_PAGE, THREAD_LATENCY_MS, THREADS } from "./google-vendor.ts";
import type { Rig } from "./rig.ts";
import { interleave } from "./rounds.ts";
import type { Row } from "./row.ts";

const BUDGET = 8;
/** Ten times the size should cost ten times as much; the rest is room for noise. */
const LINEAR = 12;

function connectorsAt(baseUrl: string): object {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const credential = {
    type: "service_account",
    client_email: "bench@example.com",
    client_id: "1",
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
  const common = {
    purpose: "A benchmark",
    baseUrl,
    credential,
    subject: "ada@example.com",
    callAdmission: false,
  };
  return {
    docs: { provider: "google-docs", ...common },
    sheets: { provider: "google-sheets", ...common },
    mail: {
      provider: "google-gmail",
      ...common,
      callAdmission: { maxConcurrent: BUDGET, rate: { requests: 1000, perMs: 1 } },
    },
  };
}

export async function google(rig: Rig, rounds: number): Promise<Row[]> {
  const vendor = new GoogleVendor();
  await using loopback = await serveOnLoopback((...exchange) => void vendor.answer(...exchange));
  const { args, token } = rig.install({ connectors: connectorsAt(loopback.url) });
  const server = await rig.start({ args });
  let serial = 0;

  /** Follows every page, and checks that the numbered parts all came, once each and in order. */
  async function readAll(address: string, given: object, parts: number): Promise<void> {
    let text = "";
    for (let cursor: string | undefined, more = true; more; ) {
      const {
        data,
        error,
        more: cut,
      } = answerIn(
        await send(server.url, toolCall("call_tool", { address, args: { ...given, cursor } }, token)),
      );
      equal(error ?? cut, undefined);
      const { page, tabs, ...rest } = data as {
        page: { hasMore: boolean; nextCursor?: string };
        tabs?: { text: string }[];
      };
      text += tabs?.map((tab) => tab.text).join("") ?? JSON.stringify(rest);
      [cursor, more] = [page.nextCursor, page.hasMore];
    }
    deepStrictEqual(
      [...text.matchAll(/¶(\d+)/g)].map((match) => Number(match[1])),
      [...Array(parts).keys()],
    );
  }

  const document = (pages: number) => () =>
    readAll("docs.get_document", { documentId: `${pages}_${serial++}` }, pages * PARAGRAPHS_A_PAGE);
  const cells = (count: number) => () =>
    readAll("sheets.get_values", { spreadsheetId: `${count}_${serial++}`, ranges: ["Data"] }, count);
  const subjects = {
    shortDocument: document(50),
    longDocument: document(500),
    fewCells: cells(10_000),
    manyCells: cells(100_000),
  };
  const cpu = await interleave(subjects, { rounds, warmUp: 2 }, async (read) => {
    const before = await server.usage();
    for (let time = 0; time < 5; time++) await read();
    return ((await server.usage()).cpuMicros - before.cpuMicros) / 5000;
  });
  const { search } = await interleave({ search: THREADS }, { rounds, warmUp: 1 }, async (limit) => {
    const began = performance.now();
    await readAll("mail.search_threads", { limit }, limit);
    return performance.now() - began;
  });

  const tenth = (series: number[]): Pick<Row, "beside" | "atMost" | "unit"> => ({
    unit: "ms",
    beside: { name: "a tenth of it", series },
    atMost: LINEAR,
  });
  const inTurn = { name: "the sum of their delays", series: search.map(() => THREADS * THREAD_LATENCY_MS) };
  return [
    { name: "CPU to read all of a 500-page document", series: cpu.longDocument, ...tenth(cpu.shortDocument) },
    { name: "CPU to read 100,000 cells", series: cpu.manyCells, ...tenth(cpu.fewCells) },
    {
      name: `Search of ${THREADS} threads, ${THREAD_LATENCY_MS} ms each`,
      unit: "ms",
      series: search,
      beside: inTurn,
    },
    {
      name: `Thread reads in flight, on a budget of ${BUDGET}`,
      unit: "",
      series: [vendor.peak],
      atMost: BUDGET,
    },
  ];
}

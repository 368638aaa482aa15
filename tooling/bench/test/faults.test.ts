import { expect, test } from "vitest";
import { runFaults } from "../src/faults/fault-run.ts";
import { problemsIn } from "../src/faults/findings.ts";

const QUICK = { writes: 400, kills: 4, seed: 1 };

test("no write arrives twice or goes unrecorded, whatever vendor, clients and SIGKILL do", async () => {
  const found = await runFaults(QUICK);
  expect(problemsIn(found)).toEqual([]);
  expect(found).toMatchObject({ writes: 400, kills: 4, arrivedTwice: 0, unaccounted: 0 });
}, 180_000);

test("the same run fails over a store that forgets its claims", async () => {
  expect(problemsIn(await runFaults({ ...QUICK, forgetful: true }))).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^\d+ writes arrived more than once/),
      expect.stringMatching(/^\d+ arrivals are not in the ledger/),
    ]),
  );
}, 180_000);

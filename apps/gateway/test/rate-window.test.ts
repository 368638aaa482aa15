import fc from "fast-check";
import { expect, test } from "vitest";
import { RateWindow } from "../src/access/rate-window.ts";

test("a window that forgets old events waits as long as one that kept them all", () => {
  const gaps = fc.array(fc.nat(60), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), gaps, (limit, pauses) => {
      const window = new RateWindow(limit, 100);
      const all = [];
      let now = 0;
      for (const pause of pauses) {
        now += pause;
        const wait = all.length < limit ? 0 : Math.max(0, all[all.length - limit] + 100 - now);
        expect(window.waitMs(now)).toBe(wait);
        window.record(now + wait);
        all.push(now + wait);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

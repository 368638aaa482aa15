import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Keys } from "../src/keys.ts";
import { main } from "../src/node/cli/main.ts";
import { closing, maintain } from "../src/node/store/transfer.ts";
import { deploy, fakeVendor, scratch } from "./support.ts";

export const [FIRST_KEY, SECOND_KEY] = ["first", "second"].map((name) => name.repeat(8));
const THIRD_KEY = "third".repeat(8);

/** Runs the command in this process, on a store and with the variables in `env`. */
export async function command(store, env, ...args) {
  const directory = scratch();
  const config = join(directory, "connecta.config.json");
  writeFileSync(config, JSON.stringify({ store }));
  const lines = Object.entries({ CONNECTA_KEY: FIRST_KEY, ...env }).map(
    ([name, value]) => `${name}=${value}`,
  );
  writeFileSync(join(directory, ".env"), lines.join("\n"));
  let said = "";
  const hear = (text) => {
    said += text;
    return true;
  };
  const spies = [vi.spyOn(process.stdout, "write"), vi.spyOn(console, "log"), vi.spyOn(console, "error")];
  for (const spy of spies) spy.mockImplementation(hear);
  try {
    return { code: await main([...args, "--config", config]), said };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const FROZEN = { code: "unavailable", message: expect.stringContaining("frozen") };
const failure = (words) => ({ code: 1, said: expect.stringContaining(words) });

/** What `connecta store` must do on any store. `fresh` gives the location of an empty one. */
export function storeCommands(name, fresh) {
  /** A gateway that has made one write that succeeded and one that is unknown. */
  async function used() {
    const [store, vendor] = [await fresh(), await fakeVendor()];
    const site = await deploy({ store, vendor, key: FIRST_KEY });
    const done = await site.agent.refund({ charge: "ch_done" });
    vendor.queue({ fault: "drop" });
    const { uncertainCall } = (await site.agent.refund({ charge: "ch_doubt" })).error;
    async function remembers({ agent }) {
      expect(await agent.refund({ charge: "ch_done" })).toMatchObject({
        ...done,
        write: { ...done.write, replayed: true },
      });
      expect((await agent.refund({ charge: "ch_doubt" })).error.uncertainCall).toEqual(uncertainCall);
    }
    return { ...site, store, remembers };
  }

  describe(`connecta store, on ${name}`, () => {
    test("restores a live store's backup with writes frozen, until they are thawed", async () => {
      const { store, agent, vendor, remembers, close } = await used();
      const backup = join(scratch(), "backup.db");
      expect((await command(store, {}, "store", "backup", backup)).code).toBe(0);
      expect((await agent.refund({ charge: "ch_since" })).write).toBeDefined();
      expect(await command(store, {}, "store", "backup", backup)).toEqual(failure("exists"));
      expect(await command(store, {}, "store", "restore", backup)).toEqual(failure("only an empty store"));
      await close();

      const next = await fresh();
      const wrongKey = await command(next, { CONNECTA_KEY: SECOND_KEY }, "store", "restore", backup);
      expect(wrongKey).toEqual(failure(`${backup} was written with another key`));
      expect(await command(next, {}, "store", "restore", `${backup}x`)).toEqual(failure("There is no store"));
      expect(existsSync(`${backup}x`)).toBe(false);
      expect(await command(next, {}, "store", "restore", backup)).toMatchObject({ code: 0 });
      const restored = await deploy({ store: next, vendor, key: FIRST_KEY });
      await remembers(restored);
      expect((await restored.agent.refund({ charge: "ch_since" })).error).toMatchObject(FROZEN);
      expect(vendor.requests).toHaveLength(3);
      await command(next, {}, "writes", "thaw");
      expect((await restored.agent.refund({ charge: "ch_new" })).write).toBeDefined();

      // A backup that is only put in a store's place is frozen too.
      const inPlace = await deploy({ store: backup, vendor, key: FIRST_KEY });
      expect((await inPlace.agent.refund({ charge: "ch_since" })).error).toMatchObject(FROZEN);
    });

    test("rotates the key twice, forgets no write, and leaves nothing that an old key opens", async () => {
      const { store, vendor, remembers, agent: stale } = await used();
      const rotate = (from, to) =>
        command(store, { CONNECTA_KEY: from, CONNECTA_NEW_KEY: to }, "store", "rotate-key");
      async function openedBy(keys) {
        const values = [];
        const take = async ({ rows }) =>
          void values.push(...rows.flat().filter((cell) => cell instanceof Uint8Array));
        await closing(maintain({ location: store }), (whole) => whole.dump(take));
        const opened = await Promise.allSettled(values.map((sealed) => keys.open(sealed, "request\nalice")));
        return opened.filter(({ status }) => status === "fulfilled").length;
      }
      expect(await rotate(FIRST_KEY, "short")).toEqual(failure("at least 32 characters"));
      expect((await rotate(FIRST_KEY, SECOND_KEY)).code).toBe(0);
      expect(await command(store, {}, "writes", "list")).toEqual(failure("it is the new one"));
      expect((await rotate(SECOND_KEY, FIRST_KEY)).code).toBe(2);

      const second = await deploy({ store, vendor, key: SECOND_KEY });
      await remembers(second);
      await second.agent.refund({ charge: "ch_second" });
      expect((await stale.refund({ charge: "ch_second" })).error.message).toContain("its key was rotated");
      expect(await openedBy(new Keys(FIRST_KEY))).toBe(2);
      expect((await command(store, { CONNECTA_KEY: SECOND_KEY }, "store", "reseal")).said).toContain(
        "Resealed 4 ",
      );
      expect(await openedBy(new Keys(FIRST_KEY))).toBe(0);
      await remembers(second);

      await rotate(SECOND_KEY, THIRD_KEY);
      for (const count of [6, 0])
        expect((await command(store, { CONNECTA_KEY: THIRD_KEY }, "store", "reseal")).said).toContain(
          `Resealed ${count} `,
        );
      expect(await openedBy(new Keys(SECOND_KEY, [FIRST_KEY]))).toBe(0);
      await remembers(await deploy({ store, vendor, key: THIRD_KEY }));
      expect(vendor.requests).toHaveLength(3);
    });
  });
}

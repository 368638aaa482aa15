import { resolve } from "node:path";
import { binding } from "../../key-ring.ts";
import { record } from "../../operator/desk.ts";
import { StoreError } from "../../store/store.ts";
import { ConfigFile } from "../config/config-file.ts";
import { placeOf } from "../config/load.ts";
import { isServer, nameOf } from "../store/location.ts";
import { checkKeyLength, type StorePlace } from "../store/open.ts";
import { atDesk, type Command, type Invocation, UsageError } from "./command.ts";
import { print } from "./output.ts";

const transfer = () => import("../store/transfer.ts");

/** Runs a command on the configured store and a file. */
function withFile(work: (place: StorePlace, file: string) => Promise<void>): Command["run"] {
  return async ({ flags, positionals: [file = ""] }: Invocation) => {
    if (file.includes("://"))
      throw new UsageError(
        'Name a SQLite file. The other store is the one that "store" names in the configuration.',
      );
    return void (await work(placeOf(new ConfigFile(flags.config)), resolve(file)));
  };
}

export const storeCommands: Record<string, Command> = {
  "store copy": {
    arguments: "<file>",
    summary: "Move a SQLite store, whole, into the configured one. The file then takes no more writes",
    run: withFile(async (place, file) => {
      const { rows, wasFrozen } = await (await transfer()).move(file, place);
      await atDesk(place, async (desk) => {
        await record(desk, "copied the store from", file);
        if (!wasFrozen) await desk.store.setFrozen(false);
      });
      print(
        `Copied ${rows} rows to ${nameOf(place.location)}.`,
        `${file} takes no more writes. Restart the gateways that use it.`,
        ...(wasFrozen ? ['Writes were frozen, and still are. "connecta writes thaw" lets them go.'] : []),
      );
    }),
  },
  "store backup": {
    arguments: "<file>",
    summary: "Write one moment of the store to a new file, while it is in use",
    run: withFile(async (place, file) => {
      const rows = await (await transfer()).backUp(place, file);
      print(`Wrote ${rows} rows to ${file}. Restoring it takes the store's present key, which is not in it.`);
    }),
  },
  "store restore": {
    arguments: "<file>",
    summary: "Fill an empty store from a backup, with writes frozen",
    run: withFile(async (place, file) => {
      const rows = await (await transfer()).restore(file, place);
      await atDesk(place, async (desk) => {
        await record(desk, "restored the store from", file);
        const [last] = await desk.store.listWrites({ limit: 1 });
        const since = last ? `after ${new Date(last.claimedAt).toISOString()}` : "at all";
        print(
          `Restored ${rows} rows to ${nameOf(place.location)}. Writes are frozen.`,
          `The store knows of no write ${since}, and would send the twin of any that was made.`,
          'Check the vendors, revoke again what was revoked since the backup, then run "connecta writes thaw".',
        );
      });
    }),
  },
  "store rotate-key": {
    summary: "Make CONNECTA_NEW_KEY the store's key. Earlier writes are still recognised",
    async run({ flags }) {
      const file = new ConfigFile(flags.config);
      const [place, next] = [placeOf(file), file.env.CONNECTA_NEW_KEY];
      if (!next)
        throw new UsageError(
          'Set CONNECTA_NEW_KEY, and keep it safe first. "openssl rand -base64 32" makes one.',
        );
      checkKeyLength(next, "CONNECTA_NEW_KEY");
      const { closing, maintain } = await transfer();
      return atDesk(place, async (desk) => {
        const earlier = [...desk.earlier, desk.key];
        if (earlier.includes(next)) throw new UsageError("The store has had that key. Make a new one.");
        const bound = await binding(next, earlier);
        if (!(await closing(maintain(place), (store) => store.replaceKey(desk.bound, bound))))
          throw new StoreError("Someone else has just rotated the key. Nothing was changed.");
        await record(desk, "rotated", "the store's key");
        const where = place.key || isServer(place.location) ? "CONNECTA_KEY" : `${place.location}.key`;
        print(
          "The store now opens only with the new key.",
          `Put it in ${where}, restart every gateway, and then run "connecta store reseal".`,
        );
      });
    },
  },
  "store reseal": {
    summary: "Encrypt with the present key all that an earlier key could open",
    async run({ flags }) {
      const place = placeOf(new ConfigFile(flags.config));
      const { closing, maintain } = await transfer();
      return atDesk(place, async ({ keys }) => {
        const count = await closing(maintain(place), (store) =>
          store.rewriteSealed((sealed) => keys.reseal(sealed)),
        );
        print(`Resealed ${count} values. An earlier key now opens only the backups of its time.`);
      });
    },
  },
};

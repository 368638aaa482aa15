import { type Command, JSON_FLAG, LIMIT_FLAG, limitOf, withStore } from "./command.ts";
import { isoTime, printRows } from "./output.ts";

export const activity: Command = {
  summary: "List recent calls: who, what, the outcome and the duration",
  flags: { ...LIMIT_FLAG, ...JSON_FLAG },
  run: withStore(async ({ store }, invocation) => {
    const rows = (await store.listActivity(limitOf(invocation))).map(({ seq: _seq, ...record }) => ({
      ...record,
      at: isoTime(record.at),
    }));
    printRows(
      rows,
      ["at", "caller", "address", "outcome", "durationMs"],
      invocation.switches.json,
      "No activity.",
    );
  }),
};

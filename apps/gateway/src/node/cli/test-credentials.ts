import { unknownConnector } from "../../access/unknown-address.ts";
import { testCredential } from "../../operator/test-credential.ts";
import { type Command, JSON_FLAG } from "./command.ts";
import { asOperator } from "./local-caller.ts";
import { plainLine, printRows } from "./output.ts";

export const testCredentials: Command = {
  arguments: "[connector]",
  summary: "Ask each vendor, with one cheap read, who the credential is",
  flags: {
    caller: { value: "NAME", help: "Test as this caller, where each has its own account" },
    ...JSON_FLAG,
  },
  run: (invocation) =>
    asOperator(invocation, async (gateway, operator) => {
      const {
        positionals: [id],
        flags,
        switches,
      } = invocation;
      const caller = { ...operator, name: flags.caller ?? operator.name };
      const ids = caller.pool.connectors.map((connector) => connector.id);
      if (id !== undefined && !ids.includes(id)) throw unknownConnector(id, caller.pool);
      const findings = await Promise.all(
        (id === undefined ? ids : [id]).map((one) => testCredential(gateway, caller, one)),
      );
      // An account's name is the vendor's text.
      const rows = switches.json
        ? findings
        : findings.map((finding) => ({ ...finding, detail: plainLine(finding.detail) }));
      printRows(rows, ["connector", "result", "detail"], switches.json, "No connectors.");
      return findings.every(({ result }) => result === "ok" || result === "no test") ? undefined : 1;
    }),
};

import { isObject, textAt, valueAt } from "@connecta/kit";
import { invitePerson, listPeople, restorePerson, revokeAccess } from "../../operator/people.ts";
import { type Command, JSON_FLAG, wholeNumber, withStore } from "./command.ts";
import { isoTime, plainLine, print, printJson, printRows } from "./output.ts";

const withDates = (row: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, key.endsWith("At") ? isoTime(value) : value]),
  );

export const peopleCommands: Record<string, Command> = {
  "people invite": {
    arguments: "<name>",
    summary: "Make a single-use link with which a person signs in",
    flags: {
      pool: { value: "POOL", help: "The person's pool; required once there are pools" },
      days: { value: "N", help: "How long the link stays open (default 7)" },
      ...JSON_FLAG,
    },
    run: withStore(async (desk, invocation, { value }) => {
      const {
        positionals: [name = ""],
        flags: { pool },
        switches,
      } = invocation;
      const pools = valueAt(value, "pools");
      const settings = {
        publicUrl: textAt(value, "publicUrl"),
        pools: isObject(pools) ? pools : undefined,
        auth: { signIn: valueAt(value, "auth.signIn") },
      };
      const days = wholeNumber(invocation, "days", 1, 30);
      const invitation = await invitePerson(desk, settings, { name, pool, days });
      if (switches.json) return printJson(withDates(invitation));
      console.error(`Send this to ${name} alone. It works once, until ${isoTime(invitation.expiresAt)}.`);
      print(invitation.url);
    }),
  },
  "people list": {
    summary: "List the people who have signed in, their clients, and open invitations",
    flags: JSON_FLAG,
    run: withStore(async (desk, { switches }) => {
      const listed = await listPeople(desk);
      const people = listed.people.map((person) =>
        withDates({ ...person, clients: person.clients.map(withDates) }),
      );
      const invitations = listed.invitations.map(withDates);
      if (switches.json) return printJson({ people, invitations });
      const clients = listed.people
        .flatMap((person) => person.clients)
        .map((client) => withDates({ ...client, clientName: plainLine(client.clientName) }));
      printRows(people, ["name", "pool", "signedInAt", "revokedAt"], false, "No one has signed in.");
      print("");
      printRows(
        clients,
        ["id", "person", "clientName", "redirectHost", "renewedAt", "expiresAt"],
        false,
        "No clients.",
      );
      print("");
      printRows(
        invitations,
        ["id", "person", "pool", "invitedBy", "expiresAt"],
        false,
        "No open invitations.",
      );
    }),
  },
  "people revoke": {
    arguments: "<name|id>",
    summary: "Revoke a person, or one client or invitation by its id",
    run: withStore(async (desk, { positionals: [target = ""] }) => {
      print(`The ${await revokeAccess(desk, target)} ${target} is revoked.`);
    }),
  },
  "people restore": {
    arguments: "<name>",
    summary: "Let a revoked person sign in again",
    run: withStore(async (desk, { positionals: [name = ""] }) => {
      await restorePerson(desk, name);
      print(`${name} may sign in again.`);
    }),
  },
};

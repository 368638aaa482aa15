import * as z from "zod";
import { invitePerson, listPeople, revokeAccess } from "../../operator/people.ts";
import { endSessions } from "../../operator/sessions.ts";
import { createToken, listTokens, revokeToken } from "../../operator/tokens.ts";
import { BY_ID, type Endpoints, NOTHING, type Visit, word } from "../endpoint.ts";

const NAMED = z.strictObject({ name: z.string().max(300), pool: word.optional() });
const MOST_ACTIONS = 100;

/** Without a publicUrl, clients are sent to the address that the operator's own browser reached. */
function mcpUrlOf({ gateway, incoming }: Visit): string {
  const base = gateway.settings.publicUrl ?? incoming.header("origin") ?? `http://${incoming.header("host")}`;
  return `${base.replace(/\/+$/, "")}/mcp`;
}

export const callerEndpoints: Endpoints<"callers" | "tokens" | "people" | "operators" | "sign-out"> = {
  callers: {
    input: NOTHING,
    async run(visit) {
      const { settings } = visit.gateway;
      const { people, invitations } = await listPeople(visit);
      return {
        mcpUrl: mcpUrlOf(visit),
        pools: Object.keys(settings.pools ?? {}),
        tokens: (await listTokens(visit, settings)).filter(({ revokedAt }) => revokedAt === undefined),
        signIn: settings.auth.signIn !== undefined,
        people: people.map(({ name, pool, signedInAt, revokedAt, clients }) => ({
          ...{ name, pool, signedInAt },
          revoked: revokedAt !== undefined,
          clients: clients.map(({ id, clientName }) => ({ id, name: clientName })),
        })),
        invitations,
      };
    },
  },
  "tokens/create": {
    input: NAMED,
    run: async (visit, named) => ({ token: await createToken(visit, visit.gateway.settings, named) }),
  },
  "tokens/revoke": {
    input: z.strictObject({ name: word }),
    run: (visit, { name }) => revokeToken(visit, visit.gateway.settings, name),
  },
  "people/invite": {
    input: NAMED,
    run: async (visit, named) => ({ url: (await invitePerson(visit, visit.gateway.settings, named)).url }),
  },
  "people/revoke": {
    input: z.strictObject({ target: word }),
    run: async (visit, { target }) => void (await revokeAccess(visit, target)),
  },
  operators: {
    input: NOTHING,
    run: async ({ store, session }) => ({
      sessions: (await store.listOperatorSessions()).map((one) => ({ ...one, own: one.id === session.id })),
      actions: await store.listOperatorActions(MOST_ACTIONS),
    }),
  },
  "operators/end-session": { input: BY_ID, run: (visit, { id }) => endSessions(visit, id) },
  "sign-out": {
    input: NOTHING,
    run: async ({ store, session: { id } }) => void (await store.endOperatorSessions({ id })),
  },
};

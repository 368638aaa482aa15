import { ConnectaError, invalidArgs } from "@connecta/kit";
import { inert } from "../inert.ts";
import { hashToken, newId, randomText } from "../keys.ts";
import { PATHS } from "../sign-in/addresses.ts";
import type { GrantRecord, InvitationRecord, PersonRecord } from "../store/sign-in-store.ts";
import { DAY_MS } from "../time.ts";
import { type Desk, record } from "./desk.ts";
import { checkName, checkPool } from "./names.ts";

/** No token's name has a colon. */
const INVITED = "person:";
const MAX_INVITATION_DAYS = 30;

/** The part of the configuration that an invitation needs. Settings are one. */
interface Configured {
  publicUrl?: string;
  pools?: Record<string, unknown>;
  auth: { signIn?: unknown };
}

export interface Person extends PersonRecord {
  /** The clients that they have let in, and that have fetched a token. */
  clients: GrantRecord[];
}

/**
 * Makes a single-use link that signs one browser in as this person; it cannot be shown again. Inviting a name again
 * is how its owner adds a browser or changes pool.
 */
export async function invitePerson(
  desk: Desk,
  settings: Configured,
  { name: given, pool, days = 7 }: { name: string; pool?: string; days?: number },
): Promise<InvitationRecord & { url: string }> {
  const origin = URL.parse(settings.publicUrl ?? "")?.origin;
  if (settings.auth.signIn === undefined || origin === undefined)
    throw invalidArgs('Sign-in is off. Set publicUrl, and "signIn": {} under auth, in the configuration.');
  const name = given.startsWith(INVITED) ? given.slice(INVITED.length) : given;
  checkName(name);
  checkPool(pool, settings.pools);
  if (!(days > 0 && days <= MAX_INVITATION_DAYS))
    throw invalidArgs(`An invitation can last up to ${MAX_INVITATION_DAYS} days.`);
  const secret = randomText(32);
  const invitation = { id: newId("inv"), person: INVITED + name, pool, invitedBy: desk.operator };
  const kept = await desk.store.addInvitation(hashToken(secret), {
    ...invitation,
    ttlMs: Math.ceil(days * DAY_MS),
  });
  await record(desk, "invited", kept.person);
  return { ...kept, url: origin + PATHS.invitation + secret };
}

/** Everyone who has signed in, with their clients, and the invitations that are still open. */
export async function listPeople({
  store,
}: Pick<Desk, "store">): Promise<{ people: Person[]; invitations: InvitationRecord[] }> {
  const [people, grants, invitations] = await Promise.all([
    store.listPeople(),
    store.listGrants(),
    store.listInvitations(),
  ]);
  const clients = Map.groupBy(
    grants.filter(({ renewedAt }) => renewedAt !== undefined),
    ({ person }) => person,
  );
  return {
    people: people.map((person) => ({ ...person, clients: clients.get(person.name) ?? [] })),
    invitations,
  };
}

const fullName = (name: string): string => (name.includes(":") ? name : INVITED + name);

async function revoke({ store }: Desk, target: string): Promise<string | undefined> {
  if (await store.revokeGrant(target)) return "client";
  if (await store.withdrawInvitation(target)) return "invitation";
  return (await store.revokePerson(fullName(target))) ? "person" : undefined;
}

/** Revokes a person by name, or one client or invitation by its id. Returns which it was. */
export async function revokeAccess(desk: Desk, target: string): Promise<string> {
  const kind = await revoke(desk, target);
  if (kind === undefined)
    throw new ConnectaError(
      "not_found",
      `No person, client or invitation in use is ${inert(target)}. "connecta people list" shows them.`,
    );
  await record(desk, `revoked the ${kind}`, target);
  return kind;
}

/** Lets a revoked person sign in again. An invited one still needs a new invitation. */
export async function restorePerson(desk: Desk, name: string): Promise<void> {
  if (await desk.store.restorePerson(fullName(name))) return record(desk, "restored", name);
  throw new ConnectaError(
    "not_found",
    `No revoked person is named ${inert(name)}. "connecta people list" shows them.`,
  );
}

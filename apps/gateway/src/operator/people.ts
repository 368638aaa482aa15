import { invalidArgs } from "@connecta/kit";
import { poolProblem } from "../access/identities.ts";
import { hashToken, newId, randomText } from "../keys.ts";
import { callerName } from "../settings.ts";
import { PATHS } from "../sign-in/addresses.ts";
import type { GrantRecord, InvitationRecord, PersonRecord, SignInStore } from "../store/sign-in-store.ts";
import { DAY_MS } from "../time.ts";

// What an operator does about people, from the command line or the console.

/** No token's name has a colon. */
const INVITED = "person:";
const MAX_INVITATION_DAYS = 30;

/** A Gateway is one. */
interface Deployment {
  store: SignInStore;
  settings: { publicUrl?: string; pools?: Record<string, unknown>; auth: { signIn?: unknown } };
}

export interface Person extends PersonRecord {
  /** The clients that they have let in, and that have fetched a token. */
  clients: GrantRecord[];
}

/**
 * Makes a single-use link that signs one browser in as this person; it cannot be shown again. Inviting a name again
 * is how its owner adds a browser or changes pool. A mistake is thrown as `invalid_args`.
 */
export async function invitePerson(
  { store, settings }: Deployment,
  { name: given, pool, by, days = 7 }: { name: string; pool?: string; by: string; days?: number },
): Promise<InvitationRecord & { url: string }> {
  const origin = URL.parse(settings.publicUrl ?? "")?.origin;
  if (settings.auth.signIn === undefined || origin === undefined)
    throw invalidArgs('Sign-in is off. Set publicUrl, and "signIn": {} under auth, in the configuration.');
  const name = given.startsWith(INVITED) ? given.slice(INVITED.length) : given;
  const badName = callerName.safeParse(name).error?.issues[0]?.message;
  if (badName !== undefined) throw invalidArgs(`The name ${badName}.`);
  const badPool = poolProblem(pool, settings.pools);
  if (badPool !== undefined) throw invalidArgs(`The pool ${badPool}`);
  if (!(days > 0 && days <= MAX_INVITATION_DAYS))
    throw invalidArgs(`An invitation can last up to ${MAX_INVITATION_DAYS} days.`);
  const secret = randomText(32);
  const invitation = { id: newId("inv"), person: INVITED + name, pool, invitedBy: by };
  const record = await store.addInvitation(hashToken(secret), {
    ...invitation,
    ttlMs: Math.ceil(days * DAY_MS),
  });
  return { ...record, url: origin + PATHS.invitation + secret };
}

/** Everyone who has signed in, with their clients, and the invitations that are still open. */
export async function listPeople({
  store,
}: Pick<Deployment, "store">): Promise<{ people: Person[]; invitations: InvitationRecord[] }> {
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

/** Revokes a person by name, or one client or invitation by its id. Returns which it was, if it was any. */
export async function revokeAccess(
  { store }: Pick<Deployment, "store">,
  target: string,
): Promise<"person" | "client" | "invitation" | undefined> {
  if (await store.revokeGrant(target)) return "client";
  if (await store.withdrawInvitation(target)) return "invitation";
  return (await store.revokePerson(fullName(target))) ? "person" : undefined;
}

/** Lets a revoked person sign in again. An invited one still needs a new invitation. */
export function restorePerson({ store }: Pick<Deployment, "store">, name: string): Promise<boolean> {
  return store.restorePerson(fullName(name));
}

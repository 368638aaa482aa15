import { suggest, textAt } from "@connecta/kit";
import type { OptionProblem } from "@connecta/kit/host";
import { hashToken } from "../keys.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";

// An agent knows its own token, and a caller's name owns its accounts, results and approvals. So a token must be no
// other secret, and a name must be in one pool.

type WithAuth = Pick<Settings, "auth">;

const SECRET_SETTINGS = [
  "telemetry.metricsToken",
  "approvals.webhook.secret",
  "auth.signIn.oidc.clientSecret",
];

function otherSecretsOf(settings: WithAuth): { path: string[]; secret: string }[] {
  return SECRET_SETTINGS.flatMap((name) => {
    const secret = textAt(settings, name);
    return secret ? { path: name.split("."), secret } : [];
  });
}

/** Every secret in the settings, agents' tokens included. */
export function secretsOf(settings: WithAuth): string[] {
  return [
    ...settings.auth.tokens.map(({ token }) => token),
    ...otherSecretsOf(settings).map((one) => one.secret),
  ];
}

const alsoTokenOf = (name: string): string =>
  `is also the token of ${name}, which an agent knows. Give each its own`;

const holderOf = ({ auth }: WithAuth, secret: string): { name: string } | undefined =>
  auth.tokens.find(({ token }) => token === secret);

export function sharedSecretProblems(settings: WithAuth): OptionProblem[] {
  return otherSecretsOf(settings).flatMap(({ path, secret }) => {
    const holder = holderOf(settings, secret);
    return holder ? { path, message: alsoTokenOf(holder.name) } : [];
  });
}

/** The clashes that only the store can show. `hostSecrets` are the deployment's own, such as its key. */
export async function storedIdentityProblems(
  settings: WithAuth,
  hostSecrets: readonly string[],
  store: Store,
): Promise<OptionProblem[]> {
  const secrets = [
    ...otherSecretsOf(settings),
    ...hostSecrets.map((secret) => ({ path: undefined, secret })),
  ];
  const shared = secrets.map(async ({ path, secret }): Promise<OptionProblem[]> => {
    const holder = holderOf(settings, secret) ?? (await store.findToken(hashToken(secret)));
    if (holder === undefined) return [];
    const lead = path ? "" : "uses a key, store password or operator's token that ";
    return [{ path: path ?? [], message: lead + alsoTokenOf(holder.name) }];
  });
  const [stored, ...problems] = await Promise.all([store.listTokens(), ...shared]);
  const live = new Map(
    stored.filter(({ revokedAt }) => revokedAt === undefined).map((one) => [one.name, one]),
  );
  const named = settings.auth.tokens.flatMap(({ name, pool }, index) => {
    const other = live.get(name);
    // One from before there were pools opens nothing.
    if (other?.pool === undefined || pool === undefined || other.pool === pool) return [];
    return {
      path: ["auth", "tokens", index, "name"],
      message: `is also the name of a stored token in the pool ${other.pool}. Choose another, or run "connecta token revoke ${name}"`,
    };
  });
  return [...problems.flat(), ...named];
}

export function tokenProblems({ auth, pools }: Pick<Settings, "auth" | "pools">): OptionProblem[] {
  return auth.tokens.flatMap(({ name, token, pool }, index) => {
    const path = ["auth", "tokens", index];
    const earlier = auth.tokens.slice(0, index);
    if (earlier.some((other) => other.token === token))
      return {
        path: [...path, "token"],
        message: "is the same as an earlier token; give each caller its own",
      };
    if (earlier.some((other) => other.name === name && other.pool !== pool))
      return { path: [...path, "name"], message: "is also the name of a token in another pool" };
    const problem = poolProblem(pool, pools);
    return problem === undefined ? [] : { path: [...path, "pool"], message: problem };
  });
}

/** Why a caller cannot be put in a pool, if it cannot. */
export function poolProblem(
  pool: string | undefined,
  pools: Record<string, unknown> | undefined,
): string | undefined {
  const names = Object.keys(pools ?? {});
  if (pool === undefined)
    return pools === undefined ? undefined : `is required once there are pools: ${names.join(", ")}`;
  if (names.includes(pool)) return undefined;
  return `is "${pool}", which is not a pool. ${names.length === 0 ? "The configuration has no pools." : suggest(pool, names)}`;
}

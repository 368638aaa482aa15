import { type Auth, bearerAuth, ConnectaError, headerAuth, type Lookup, textAt } from "@connecta/kit";
import { ACCOUNT } from "./operations.ts";
import type { Settings } from "./options.ts";

type Credential = Settings["credential"];

export interface Verified {
  kind: "user_token" | "account_token" | "global_key";
  id?: string;
  status?: string;
  email?: string;
  notBefore?: string;
  expiresOn?: string;
}

const [USER, USER_TOKEN, ACCOUNT_TOKEN] = [
  "GET /user",
  "GET /user/tokens/verify",
  `GET ${ACCOUNT}/tokens/verify`,
];
export const VERIFYING = [USER, USER_TOKEN, ACCOUNT_TOKEN];

export function authOf(credential: Credential): Auth | undefined {
  if (typeof credential !== "object") return credential === undefined ? undefined : bearerAuth(credential);
  return headerAuth({ "x-auth-email": credential.email, "x-auth-key": credential.apiKey }, [
    credential.apiKey,
  ]);
}

function tokenFrom(kind: Verified["kind"], data: unknown): Verified {
  const [id, status, notBefore, expiresOn] = ["id", "status", "not_before", "expires_on"].map((name) =>
    textAt(data, `result.${name}`),
  );
  return { kind, id, status, notBefore, expiresOn };
}

/** A user's token and an account's are verified at different routes, and only newer ones say which they are. */
export async function verify(
  credential: Credential,
  accountId: string | undefined,
  read: Lookup,
): Promise<Verified> {
  if (typeof credential === "object") {
    const { data } = await read({ operation: USER });
    return { kind: "global_key", id: textAt(data, "result.id"), email: textAt(data, "result.email") };
  }
  if (accountId === undefined || !credential?.startsWith("cfat_")) {
    try {
      return tokenFrom("user_token", (await read({ operation: USER_TOKEN })).data);
    } catch (error) {
      const rejected = ConnectaError.is(error) && error.code === "auth_required";
      if (!rejected || credential === undefined || credential.startsWith("cfut_")) throw error;
      if (accountId === undefined)
        throw new ConnectaError(
          "auth_required",
          `${error.message} An account-owned token needs the accountId option.`,
        );
    }
  }
  const { data } = await read({ operation: ACCOUNT_TOKEN, params: { account_id: accountId } });
  return tokenFrom("account_token", data);
}

/** For the operator. Cloudflare answers 200 for an expired or disabled token too. */
export function describeCredential({ kind, id, status, email }: Verified): string {
  if (kind === "global_key") return `${email} (Global API Key)`;
  if (status !== "active")
    throw new ConnectaError(
      "auth_required",
      `The Cloudflare API token is ${status ?? "not active"}. Create a new one.`,
    );
  return `${kind === "user_token" ? "User" : "Account"} API token ${id} (active)`;
}

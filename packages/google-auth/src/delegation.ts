import {
  type AuthContext,
  type Authorization,
  ConnectaError,
  jsonIn,
  type Minted,
  signJwt,
  textAt,
  throwIfBusy,
  valueAt,
} from "@connecta/kit";
import type { ServiceAccountKey } from "./key.ts";

/** A key file names a token endpoint too. It is ignored: a credential does not choose where we send. */
export const TOKEN_URL = "https://oauth2.googleapis.com/token";
const LIFE_SECONDS = 3600;
const NOT_GRANTED = ["unauthorized_client", "access_denied", "invalid_scope"];

export interface Delegation {
  key: ServiceAccountKey;
  scopes: readonly string[];
}

export function grantAdvice({ key, scopes }: Delegation): string {
  const client = key.clientId === undefined ? `the client id of ${key.email}` : `client id ${key.clientId}`;
  return `A Workspace super admin must grant ${client} these scopes, under Security > Access and data control > API controls > Domain-wide delegation: ${scopes.join(",")} (a change can take 24 hours).`;
}

function mintError(status: number, data: unknown, delegation: Delegation, subject: string): ConnectaError {
  const code = textAt(data, "error") ?? "";
  // This reply is not scrubbed, so only short plain words are quoted from it.
  const said = [code, textAt(data, "error_description") ?? ""].filter(
    (text) => /^[\x20-\x7e]{1,200}$/.test(text) && !/\S{30}/.test(text),
  );
  const { email } = delegation.key;
  let advice = `Ask the operator to check that the service account ${email} exists and is enabled.`;
  if (NOT_GRANTED.includes(code)) advice = grantAdvice(delegation);
  if (code === "invalid_grant")
    advice = `Ask the operator to check that ${subject} is an active user, that the key of ${email} has not been deleted, and this machine's clock.`;
  const cause = said.join(": ") || `HTTP ${status}`;
  return new ConnectaError("auth_required", `Google issued no token for ${subject} (${cause}). ${advice}`);
}

/** Trades a signed assertion for an access token that acts as `subject`. */
export async function mintToken(
  delegation: Delegation,
  subject: string,
  { exchange }: AuthContext,
): Promise<Minted<Authorization>> {
  const { key, scopes } = delegation;
  const iat = Math.floor(Date.now() / 1000);
  const sub = subject === key.email.toLowerCase() ? undefined : subject;
  const claims = {
    iss: key.email,
    sub,
    scope: scopes.join(" "),
    aud: TOKEN_URL,
    iat,
    exp: iat + LIFE_SECONDS,
  };
  const assertion = await signJwt(claims, key.pem, key.keyId);
  if (assertion === undefined) {
    throw new ConnectaError(
      "auth_required",
      "The credential's private_key is not a whole RSA key. Ask the operator to copy the key file again.",
    );
  }
  const response = await exchange({
    method: "POST",
    url: TOKEN_URL,
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: String(
      new URLSearchParams({ grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion }),
    ),
  });
  throwIfBusy(response, "Google's token endpoint");
  const data = jsonIn(response);
  if (response.status !== 200) throw mintError(response.status, data, delegation, subject);
  const token = textAt(data, "access_token") ?? "";
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new ConnectaError(
      "unavailable",
      "Google's token endpoint sent no usable token. Try again shortly.",
    );
  const seconds = Number(valueAt(data, "expires_in")) || LIFE_SECONDS;
  return {
    value: { headers: { authorization: `Bearer ${token}` }, secrets: [token, assertion] },
    expiresAt: (iat + seconds) * 1000,
  };
}

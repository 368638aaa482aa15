import { ConnectaError, signJwt } from "@connecta/kit";
import type { AppCredential } from "../options.ts";

// GitHub refuses a JWT that is issued in its future or lasts past ten minutes, so both ends allow for drift.
const DRIFT_SECONDS = 60;
const LIFE_SECONDS = 540;

/** The JWT by which an App speaks for itself, with its expiry in epoch milliseconds. */
export async function signAppJwt({
  appId,
  privateKey,
}: AppCredential): Promise<{ jwt: string; expiresAt: number }> {
  const now = Math.floor(Date.now() / 1000);
  const iss = /^\d+$/.test(String(appId)) ? Number(appId) : appId;
  const claims = { iat: now - DRIFT_SECONDS, exp: now + LIFE_SECONDS, iss };
  const jwt = await signJwt(claims, privateKey);
  if (jwt !== undefined) return { jwt, expiresAt: claims.exp * 1000 };
  throw new ConnectaError(
    "auth_required",
    "credential.privateKey is not a whole RSA key. Ask the operator to copy the App's .pem file again.",
  );
}

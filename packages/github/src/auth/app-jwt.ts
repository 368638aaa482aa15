import { ConnectaError, fromBase64, toBase64Url, toBytes } from "@connecta/kit";
import type { AppCredential } from "../options.ts";

const RS256 = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
/** PKCS#8's version 0 and its identifier for RSA, in DER. */
const RSA_PREAMBLE = [2, 1, 0, 0x30, 13, 6, 9, 0x2a, 0x86, 0x48, 0x86, 0xf7, 13, 1, 1, 1, 5, 0];
const [SEQUENCE, OCTET_STRING] = [0x30, 0x04];

// GitHub refuses a JWT that is issued in its future or lasts past ten minutes, so both ends allow for drift.
const DRIFT_SECONDS = 60;
const LIFE_SECONDS = 540;

/** Any RSA key is between 256 bytes and 64 KiB long, so a length always takes two bytes. */
function der(tag: number, content: readonly number[]): number[] {
  return [tag, 0x82, content.length >> 8, content.length & 0xff, ...content];
}

/** WebCrypto reads only PKCS#8, which is the PKCS#1 key that GitHub issues inside a short wrapper. */
async function importKey(pem: string): ReturnType<typeof crypto.subtle.importKey> {
  try {
    const key = [...fromBase64(pem.replace(/-----[A-Z ]+-----/g, ""))];
    const pkcs8 = pem.includes("BEGIN RSA")
      ? der(SEQUENCE, [...RSA_PREAMBLE, ...der(OCTET_STRING, key)])
      : key;
    return await crypto.subtle.importKey("pkcs8", Uint8Array.from(pkcs8), RS256, false, ["sign"]);
  } catch {
    throw new ConnectaError(
      "auth_required",
      "credential.privateKey is not a whole RSA key. Ask the operator to copy the App's .pem file again.",
    );
  }
}

/** The JWT by which an App speaks for itself, with its expiry in epoch milliseconds. */
export async function signAppJwt({
  appId,
  privateKey,
}: AppCredential): Promise<{ jwt: string; expiresAt: number }> {
  const now = Math.floor(Date.now() / 1000);
  const iss = /^\d+$/.test(String(appId)) ? Number(appId) : appId;
  const claims = { iat: now - DRIFT_SECONDS, exp: now + LIFE_SECONDS, iss };
  const signed = [{ alg: "RS256", typ: "JWT" }, claims]
    .map((part) => toBase64Url(toBytes(JSON.stringify(part))))
    .join(".");
  const signature = await crypto.subtle.sign(RS256, await importKey(privateKey), toBytes(signed));
  return { jwt: `${signed}.${toBase64Url(new Uint8Array(signature))}`, expiresAt: claims.exp * 1000 };
}

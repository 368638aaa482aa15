import { toBase64Url, toBytes, toText } from "@connecta/kit";
import { concatBytes, type Sign } from "@connecta/kit/host";
import { hkdf } from "@noble/hashes/hkdf.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";

const SEAL_VERSION = 1;
const IV_BYTES = 12;

export function hashToken(token: string): string {
  return toBase64Url(sha256(toBytes(token)));
}

export function randomText(bytes: number): string {
  return toBase64Url(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** An id that is easy to copy and to type: a prefix and 80 random bits. */
export function newId(prefix: string): string {
  const alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  return `${prefix}_${Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => alphabet[byte & 31]).join("")}`;
}

/** The keys that come from the deployment's one secret, each for one purpose. */
export class Keys {
  /** Signs cursors, which callers see. */
  readonly sign: Sign;
  /** Digests requests and keys for the store, which must not be able to tell what they were. */
  readonly digest: Sign;
  readonly #sealingBytes: Uint8Array<ArrayBuffer>;
  #sealingKey?: ReturnType<typeof crypto.subtle.importKey>;

  constructor(secret: string) {
    const derive = (purpose: string): Uint8Array =>
      hkdf(sha256, toBytes(secret), undefined, toBytes(`connecta/${purpose}`), 32);
    const signer = (purpose: string): Sign => {
      const keyed = hmac.create(sha256, derive(purpose));
      return (text) => toBase64Url(keyed.clone().update(toBytes(text)).digest());
    };
    this.sign = signer("cursors");
    this.digest = signer("digests");
    this.#sealingBytes = new Uint8Array(derive("sealing"));
  }

  /** Encrypts text with AES-GCM. It opens only with the same `label`, which names its row and owner. */
  async seal(text: string, label: string): Promise<Uint8Array> {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = await crypto.subtle.encrypt(
      { name: "AES-GCM", iv, additionalData: toBytes(label) },
      await this.#key(),
      toBytes(text),
    );
    return concatBytes([Uint8Array.of(SEAL_VERSION), iv, new Uint8Array(sealed)]);
  }

  async open<T>(sealed: Uint8Array, label: string): Promise<T> {
    const algorithm = { name: "AES-GCM", iv: sealed.slice(1, 1 + IV_BYTES), additionalData: toBytes(label) };
    return JSON.parse(
      toText(
        new Uint8Array(await crypto.subtle.decrypt(algorithm, await this.#key(), sealed.slice(1 + IV_BYTES))),
      ),
    );
  }

  #key(): ReturnType<typeof crypto.subtle.importKey> {
    this.#sealingKey ??= crypto.subtle.importKey("raw", this.#sealingBytes, "AES-GCM", false, [
      "encrypt",
      "decrypt",
    ]);
    return this.#sealingKey;
  }
}

import { isObject, parseJson, REDACTED, type SecretRules } from "@connecta/kit";

const SIGNING_KEY = /secret|signing|hmac/i;
const SIGNING_PAIR = /(?:secret|signing|hmac)[\w .-]{0,80}[\\"'\]]{0,16}\s{0,16}[:=>]/i;
/** A receiver's address is often its credential too: a token in the query, or a chat hook's path. */
const ADDRESSES = ["destinationUrl", "url"];

export const privateInputs: SecretRules = {
  operations: { "POST /payments/authorize": ["riskData.clientData"] },
  anywhere: [/^encrypted[A-Z]/, "publicToken", "walletToken"],
};

/** A delivery's bodies are text, usually JSON. Text that cannot be taken apart is withheld whole if it may hold a key. */
function strippedText(text: string): string {
  if (!SIGNING_KEY.test(text) && !text.includes("\\u")) return text;
  let value: unknown;
  try {
    value = parseJson(text);
  } catch {
    return SIGNING_PAIR.test(text) ? REDACTED : text;
  }
  return JSON.stringify(withoutWebhookSecrets(value));
}

/** Removes signing keys and receivers' addresses from a webhook reply of any shape. */
export function withoutWebhookSecrets(value: unknown): unknown {
  if (typeof value === "string") return strippedText(value);
  if (Array.isArray(value)) return value.map(withoutWebhookSecrets);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !SIGNING_KEY.test(key))
      .map(([key, item]) => [
        key,
        ADDRESSES.includes(key) && typeof item === "string" ? REDACTED : withoutWebhookSecrets(item),
      ]),
  );
}

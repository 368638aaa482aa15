import { json, refusal } from "../console/responses.ts";
import type { Gateway } from "../gateway.ts";
import type { PlainResponse } from "../http/exchange.ts";
import { bearerOf } from "../http/exchange.ts";
import { hashToken } from "../keys.ts";
import { SIGN_IN_MINUTES, signInLink } from "../operator/sessions.ts";
import type { CheckedOptions } from "./options.ts";

/** A Worker has no command line, so an operator's token is traded here for a link to the console. */
export async function serveOperatorLink(
  { store, keys }: Gateway,
  { operators, publicUrl }: CheckedOptions,
  request: Request,
): Promise<PlainResponse> {
  if (request.method !== "POST") return refusal(405, "Use POST here.", { allow: "POST" });
  const given = bearerOf({ header: (name) => request.headers.get(name) ?? undefined }) ?? "";
  // Hashes are compared, so the time that it takes says nothing of a token.
  const operator = operators.find(({ token }) => hashToken(token) === hashToken(given))?.name;
  if (operator === undefined)
    return refusal(401, 'Send the token of one of the Worker\'s "operators".', {
      "www-authenticate": "Bearer",
    });
  const url = await signInLink({ operator, store, keys }, publicUrl, operator);
  return json({ operator, url, minutes: SIGN_IN_MINUTES });
}

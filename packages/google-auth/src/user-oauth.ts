import type { OAuth } from "@connecta/kit";
import { TOKEN_URL } from "./delegation.ts";
import type { OAuthClient } from "./options.ts";

export const RECONNECT =
  "The user did not allow a scope that this needs. Call authorize_connector, and have them allow every one.";

export function userOAuth(client: OAuthClient, scopes: readonly string[]): OAuth {
  return {
    ...client,
    scopes,
    authorizationEndpoint: "https://accounts.google.com/o/oauth2/v2/auth",
    tokenEndpoint: TOKEN_URL,
    // Without both, Google issues a refresh token at a user's first consent at most.
    authorizationParams: { access_type: "offline", prompt: "consent" },
  };
}

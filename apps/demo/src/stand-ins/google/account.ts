import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import * as z from "zod";
import { BUSINESS } from "../cast.ts";
import { ok, type Reply } from "../reply.ts";
import type { ReceivedRequest } from "../serve.ts";

/** The one user of the stand-in's Workspace. */
export const USER = { displayName: BUSINESS.name, emailAddress: BUSINESS.email };

export type ServiceAccountKey = Record<"type" | "client_email" | "client_id" | "private_key", string>;

const form = z.object({
  grant_type: z.literal("urn:ietf:params:oauth:grant-type:jwt-bearer"),
  assertion: z.string(),
});

const invalidGrant = (error_description: string): Reply => ({
  status: 400,
  json: { error: "invalid_grant", error_description },
});

/** A service account that may act as the user, with its token endpoint. */
export class ServiceAccount {
  // Short, because 2048 bits can take half a second to make, and this key guards only made-up data.
  readonly #pair = generateKeyPairSync("rsa", { modulusLength: 1024 });
  readonly #token = `ya29.${randomBytes(24).toString("base64url")}`;
  readonly key: ServiceAccountKey = {
    type: "service_account",
    client_email: "connecta@larkspur-lane.iam.example.com",
    client_id: "100000000000000000001",
    private_key: String(this.#pair.privateKey.export({ type: "pkcs8", format: "pem" })),
  };

  issueToken({ body }: ReceivedRequest): Reply {
    const [header, claims = "", signature = ""] = form.safeParse(body).data?.assertion.split(".") ?? [];
    const signed = Buffer.from(`${header}.${claims}`);
    if (!verify("sha256", signed, this.#pair.publicKey, Buffer.from(signature, "base64url")))
      return invalidGrant("The demo's stand-in makes a new key each time it starts.");
    if (JSON.parse(Buffer.from(claims, "base64url").toString()).sub !== USER.emailAddress)
      return invalidGrant(`The demo's only user is ${USER.emailAddress}.`);
    return ok({ access_token: this.#token, expires_in: 3599, token_type: "Bearer" });
  }

  admits({ headers }: ReceivedRequest): boolean {
    return headers.authorization === `Bearer ${this.#token}`;
  }
}

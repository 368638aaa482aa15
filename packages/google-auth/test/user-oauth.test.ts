import { expect, test } from "vitest";
import { connect, list, start } from "./notes.ts";

const credential = { clientId: "notes.apps.example", clientSecret: "a-client-secret-for-tests" };
const client = { credential, subject: undefined };

test("each caller connects its own account, unless the operator shares one", () => {
  expect(connect(client)).toMatchObject({ oauth: { owner: "caller" }, secrets: [credential.clientSecret] });
  expect(connect({ ...client, oauth: { owner: "deployment" } }).oauth.owner).toBe("deployment");
  expect(connect().oauth).toBeUndefined();
});

test("the flow asks for offline access and the least scopes", async () => {
  expect(await (await connect({ ...client, readOnly: true }).open()).oauthClient()).toMatchObject({
    ...credential,
    authorizationEndpoint: "https://accounts.google.com/o/oauth2/v2/auth",
    tokenEndpoint: "https://oauth2.googleapis.com/token",
    authorizationParams: { access_type: "offline", prompt: "consent" },
    scopes: ["https://www.googleapis.com/auth/notes.readonly"],
  });
});

test("a call uses the connected account, and an unticked scope names the way back", async () => {
  const notes = await start(client);
  const authorization = { headers: { authorization: "Bearer connected" }, secrets: [] };
  notes.vendor.queue({ status: 403, json: { error: { errors: [{ reason: "insufficientPermissions" }] } } });
  const error = await notes.failure(...list(), { account: { authorize: async () => authorization } });
  expect(error).toMatchObject({
    code: "auth_required",
    message: expect.stringContaining("authorize_connector"),
  });
  expect([notes.vendor.last.headers.authorization, notes.mints]).toEqual(["Bearer connected", []]);
});

test("a client needs its secret, and takes no subject", () => {
  expect(() => connect({ ...client, credential: { clientId: "a" } })).toThrow(/clientSecret is required/);
  expect(() => connect({ credential })).toThrow(/whoever connects/);
});

import { generateKeyPairSync } from "node:crypto";
import type { Connector } from "@connecta/kit";
import type { FakeVendor } from "./fake-vendor.ts";
import type { Harness } from "./harness.ts";
import type { SuiteOptions } from "./suite/options.ts";
import { useHarness } from "./use-harness.ts";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

export const serviceAccountKey = {
  type: "service_account",
  client_email: "connecta@acme-tools.iam.example.com",
  client_id: "104729000000000000001",
  private_key_id: "key-1",
  private_key: String(privateKey.export({ type: "pkcs8", format: "pem" })),
};

/** Options that any Google provider accepts. */
export const googleAccount = {
  purpose: "Ada's work",
  credential: serviceAccountKey,
  subject: "ada@example.com",
};

interface Mint {
  assertion: string;
  claims: { sub?: string; scope: string };
  token: string;
}

/** Gives a fake vendor Google's token endpoint. The list that it returns grows with each token issued. */
export function issueTokens(vendor: FakeVendor): Mint[] {
  const mints: Mint[] = [];
  vendor.intercept(({ path, text }) => {
    if (path !== "/token") return undefined;
    const assertion = new URLSearchParams(text).get("assertion") ?? "";
    const claims = JSON.parse(Buffer.from(assertion.split(".")[1] ?? "", "base64url").toString());
    const token = `access-token-number-${mints.length + 1}-of-this-test`;
    mints.push({ assertion, claims, token });
    return { json: { access_token: token, expires_in: 3599, token_type: "Bearer" } };
  });
  return mints;
}

/** As `useHarness`, with the token endpoint. */
export async function useGoogle(make: (baseUrl: string) => Connector): Promise<Harness & { mints: Mint[] }> {
  const harness = await useHarness(make);
  return Object.assign(harness, { mints: issueTokens(harness.vendor) });
}

/** The part of `providerSuite`'s options that is the same for every Google provider. */
export const googleSuite: Pick<SuiteOptions, "setUp" | "statuses" | "identity"> = {
  setUp: issueTokens,
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["connector_call_failed", false],
    404: ["connector_call_failed", false],
    409: ["conflict", false],
    410: ["connector_call_failed", false],
    412: ["conflict", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: {
    replies: [{ json: {} }],
    says: `${googleAccount.subject}, through ${serviceAccountKey.client_email}`,
  },
};

import { stripeAt } from "../deployment.ts";
import { CLOUDFLARE_TOKEN } from "./samples.ts";

export const DEVELOPER = ["cloudflare", "github", "vercel"];
export const CHURCH = ["planning-center", "breeze", "ccb", "overflow", "tithely"];

const secret = (name: string): string => `${name}-secret-of-the-bench-0123456789`;

const OPTIONS: Record<string, object> = {
  cloudflare: { credential: CLOUDFLARE_TOKEN },
  github: { credential: secret("github"), scopes: [{ owner: "acme", access: "read" }] },
  vercel: { credential: secret("vercel") },
  "planning-center": { credential: { appId: secret("app"), secret: secret("planning-center") } },
  breeze: { credential: secret("breeze"), subdomain: "example" },
  ccb: { credential: { clientId: secret("client"), clientSecret: secret("ccb") }, mode: "sandbox" },
  overflow: { credential: { clientId: secret("id"), apiKey: secret("overflow") }, mode: "sandbox" },
  tithely: { credential: { publicKey: secret("public"), privateKey: secret("tithely") }, mode: "sandbox" },
};

/** Stripe and these other providers, each under its own name, and all pointed at the stand-in. */
export function connectorsAt(baseUrl: string, others: readonly string[] = []): object {
  const entries = others.map((provider) => [
    provider,
    { provider, purpose: "A benchmark", baseUrl, callAdmission: false, ...OPTIONS[provider] },
  ]);
  return { stripe: stripeAt(baseUrl), ...Object.fromEntries(entries) };
}

import { startCloudflare } from "./stand-ins/cloudflare/start.ts";
import { startGitHub } from "./stand-ins/github/start.ts";
import { startGoogleDrive } from "./stand-ins/google/drive/start.ts";
import { startGmail } from "./stand-ins/google/gmail/start.ts";
import { startPlanningCenter } from "./stand-ins/planning-center/start.ts";
import type { StandIn } from "./stand-ins/serve.ts";
import { startStripe } from "./stand-ins/stripe/start.ts";
import { startVercel } from "./stand-ins/vercel/start.ts";

/** An entry of connecta.config.json's `connectors`. */
export interface Entry {
  provider: string;
  [option: string]: unknown;
}

/** Starts every stand-in, and returns the connectors that point at them. */
export async function startConnectors(): Promise<{
  entries: Record<string, Entry>;
  close(): Promise<unknown>;
}> {
  const standIns = await Promise.all([
    startStripe(),
    startCloudflare(),
    startGitHub(),
    startVercel(),
    startPlanningCenter(),
    startGoogleDrive(),
    startGmail(),
  ]);
  const [stripe, cloudflare, github, vercel, church, drive, mail] = standIns;
  const at = ({ url, credential }: StandIn<unknown>): object => ({ baseUrl: url, credential });
  const entries = {
    billing: { provider: "stripe", purpose: "Customer billing (stand-in)", mode: "sandbox", ...at(stripe) },
    edge: {
      provider: "cloudflare",
      purpose: "DNS and cache (stand-in)",
      accountId: cloudflare.accountId,
      zoneId: cloudflare.zoneId,
      pin: { accounts: [cloudflare.accountId] },
      ...at(cloudflare),
    },
    code: {
      provider: "github",
      purpose: "The shop's code (stand-in)",
      scopes: [
        { owner: "larkspur-lane", access: "read" },
        { owner: "larkspur-lane", repo: "storefront", access: "write", writes: ["issues", "pulls"] },
      ],
      ...at(github),
    },
    hosting: { provider: "vercel", purpose: "Our websites (stand-in)", teamId: vercel.teamId, ...at(vercel) },
    church: {
      provider: "planning-center",
      purpose: "Church people, services, giving (stand-in)",
      products: ["people", "services", "giving"],
      ...at(church),
    },
    drive: {
      provider: "google-drive",
      purpose: "The shop's files (stand-in)",
      subject: drive.subject,
      ...at(drive),
    },
    mail: {
      provider: "google-gmail",
      purpose: "The shop's mail (stand-in)",
      subject: mail.subject,
      ...at(mail),
    },
    sheets: {
      provider: "google-sheets",
      purpose: "Stock counts and the roast log (stand-in)",
      subject: drive.subject,
      ...at(drive),
    },
  };
  return { entries, close: () => Promise.all(standIns.map((standIn) => standIn.close())) };
}

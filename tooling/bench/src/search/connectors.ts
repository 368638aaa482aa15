import { fileURLToPath } from "node:url";
import type { Connector } from "@connecta/kit";
import { loadProvider } from "../../../../apps/gateway/src/node/config/providers.ts";
import { VENDORS } from "./requests.ts";

type Entry = { id: string; purpose: string } & Record<string, unknown>;

/** Every maintained provider with its writes on, named as an operator might. Search needs no credential. */
const ENTRIES: Record<string, Entry> = {
  stripe: { id: "billing", purpose: "Customer billing", mode: "live" },
  cloudflare: { id: "edge", purpose: "DNS, cache and Workers for our sites" },
  github: {
    id: "code",
    purpose: "Our product's code",
    scopes: [{ owner: "acme", access: "write", writes: ["issues", "pulls"] }],
  },
  vercel: { id: "hosting", purpose: "Our websites" },
  "planning-center": { id: "church", purpose: "The main campus's people, services and groups" },
  breeze: { id: "north", purpose: "The north congregation's records", subdomain: "north" },
  ccb: {
    id: "south",
    purpose: "The south congregation's records",
    mode: "live",
    scopes: ["read:individuals", "write:individuals"],
  },
  overflow: { id: "gifts", purpose: "Large and non-cash gifts", mode: "live" },
  tithely: { id: "giving", purpose: "Online giving", mode: "live" },
  "google-gmail": { id: "mail", purpose: "Ada's work email" },
  "google-drive": { id: "drive", purpose: "The company's files" },
  "google-docs": { id: "docs", purpose: "Staff documents" },
  "google-sheets": { id: "sheets", purpose: "Budgets and trackers" },
  "google-slides": { id: "slides", purpose: "Presentations" },
  "google-forms": { id: "forms", purpose: "Surveys", allowPublish: true },
  "google-calendar": { id: "calendar", purpose: "Ada's meetings" },
  notion: { id: "wiki", purpose: "The team wiki and project tracker" },
  "microsoft-365": { id: "office", purpose: "Bo's work account", allowSend: true },
};

export async function everyConnector(): Promise<Connector[]> {
  return Promise.all(
    VENDORS.map(async (provider) => {
      const entry = ENTRIES[provider];
      if (entry === undefined) throw new Error(`Add ${provider} to the search benchmark's connectors.`);
      const factory = await loadProvider(provider, fileURLToPath(import.meta.url));
      if (typeof factory === "string") throw new Error(`${provider} ${factory}`);
      const { id, ...options } = entry;
      return factory(id, options, { readFile: () => "" });
    }),
  );
}

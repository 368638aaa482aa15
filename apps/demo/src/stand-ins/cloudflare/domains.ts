import { BUSINESS } from "../cast.ts";
import type { RecordInput } from "./dns.ts";

// Every name is under a domain, and every address in a range, that is reserved for examples.

const MAIN = new URL(BUSINESS.url).hostname;

export const ACCOUNT_ID = "1a2c5b7d9e0f4a6b8c3d5e7f90a1b2c4";
export const MAIN_ZONE_ID = "7f3e9c1b5a2d4e6f8091a3b5c7d9e2f4";

export const DOMAINS: { id: string; name: string; plan: string; records: RecordInput[] }[] = [
  {
    id: MAIN_ZONE_ID,
    name: MAIN,
    plan: "Pro Website",
    records: [
      { type: "A", name: "@", content: "192.0.2.10", proxied: true, comment: "Storefront" },
      { type: "AAAA", name: "@", content: "2001:db8::10", proxied: true, comment: "Storefront" },
      { type: "CNAME", name: "www", content: MAIN, proxied: true },
      { type: "CNAME", name: "shop", content: "stores.carts.example.net", proxied: true },
      { type: "A", name: "club", content: "192.0.2.24", proxied: true, comment: "Coffee Club accounts" },
      { type: "A", name: "staging", content: "198.51.100.7", ttl: 300 },
      {
        type: "CNAME",
        name: "holiday",
        content: "sites.landing.example.net",
        comment: "Last year's gift boxes",
      },
      { type: "MX", name: "@", content: "mx1.mail.example.net", priority: 10, ttl: 3600 },
      { type: "MX", name: "@", content: "mx2.mail.example.net", priority: 20, ttl: 3600 },
      { type: "TXT", name: "@", content: '"v=spf1 include:spf.mail.example.net -all"' },
      { type: "TXT", name: "_dmarc", content: `"v=DMARC1; p=quarantine; rua=mailto:${BUSINESS.email}"` },
    ],
  },
  {
    id: "4b8d2f6a0c1e4357a9b1d3f5e7c90864",
    name: "larkspur-wholesale.example.org",
    plan: "Free Website",
    records: [
      { type: "A", name: "@", content: "203.0.113.40", proxied: true, comment: "Office orders" },
      { type: "CNAME", name: "www", content: "larkspur-wholesale.example.org", proxied: true },
      { type: "TXT", name: "@", content: '"v=spf1 -all"' },
    ],
  },
];

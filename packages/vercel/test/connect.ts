import { useHarness } from "@connecta/testkit";
import { vercel } from "../src/index.ts";

export const TOKEN = "Xq7LmN2pR9sT4vW6yB8dF1hJ";

export const connect = (overrides = {}) =>
  vercel("hosting", { purpose: "Our sites", credential: TOKEN, teamId: "team_home", ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

/** A reply of one JSON value a line. */
export const lines = (media, rows, rest = "") => ({
  headers: { "content-type": media },
  body: rows.map((row) => `${JSON.stringify(row)}\n`).join("") + rest,
});

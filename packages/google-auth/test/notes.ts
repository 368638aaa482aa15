import { writeTool } from "@connecta/kit";
import { googleAccount, useGoogle } from "@connecta/testkit/google";
import * as z from "zod";
import { googleConnector, googleOptions } from "../src/index.ts";
import { batchRequests, guardBatch, sendBatch } from "../src/tools.ts";

const BATCH = "POST /notes/{id}:batchUpdate";
const text = { type: "string" };
const json = { "application/json": { type: "object" } };
const operations = {
  "GET /notes": { query: { type: "object", properties: { pageToken: text, fields: text } }, reply: json },
  [BATCH]: { body: json, reply: json },
};
const routes = Object.keys(operations).map((key) => ({
  id: key,
  method: key.split(" ")[0],
  path: key.split(" ")[1],
}));

const editNote = writeTool({
  name: "edit_note",
  description: "Edit a note.",
  operations: [BATCH],
  input: z.object({ requests: batchRequests, revision: z.string().optional() }),
  output: z.object({}),
  async run({ requests, revision }, context) {
    await sendBatch(context, { operation: BATCH, params: { id: "n1" } }, requests, revision);
    return {};
  },
});

const api = {
  name: "Google Notes",
  baseUrl: "https://notes.example/v1",
  index: {
    review: { rest: "by-method" },
    source: {
      pin: { digest: "d" },
      routes: async () => ({ default: routes }),
      contracts: async () => ({ default: { operations, schemas: {} } }),
    },
  },
  hatches: { prefix: "notes" },
  check(request) {
    if (request.operation === BATCH)
      guardBatch(request, { kinds: ["insert", "remove"], needsRevision: true });
  },
  keptInMask: { "GET /notes": ["incomplete"] },
  vocabulary: {},
  guide: [],
  tools: [editNote],
  probe: { operation: "GET /notes", expectMissing: true },
};

/** A made-up Google API with one list and one batch. */
export const connect = (overrides = {}, host?) =>
  googleConnector("notes", { ...googleAccount, ...overrides }, host, {
    provider: "google-notes",
    title: "Google Notes",
    summary: "Notes.",
    optionsSchema: z.strictObject(googleOptions),
    scopes: { readOnly: ["notes.readonly"], readWrite: ["notes", "tags"] },
    load: async () => api,
  });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));

export const list = (args = {}) => ["notes_api_read", { path: "/notes", ...args }];
export const batch = (body = { requests: [{ insert: {} }], writeControl: { requiredRevisionId: "r1" } }) => [
  "notes_api_write",
  { method: "POST", path: "/notes/n1:batchUpdate", body },
];

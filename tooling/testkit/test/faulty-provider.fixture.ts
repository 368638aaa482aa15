import { bearerAuth, readTool, vendorConnector } from "@connecta/kit";
import * as z from "zod";
import { providerSuite } from "../src/index.ts";

// Run by suite.test.ts. The first provider is sound; each of the others has one fault.

const text = { type: "string" };
const json = (properties) => ({ "application/json": { type: "object", properties } });

function suiteFor(name, { reply = {}, tool = {}, vendor = {}, suite = {} } = {}) {
  const operations = {
    "GET /notes": { reply: json({ id: text, ...reply }) },
    "POST /notes": { body: json({ size: { type: "integer" } }), reply: json({ id: text }) },
  };
  const routes = ["GET", "POST"].map((method) => ({ method, path: "/notes", id: `notes.${method}` }));
  const source = {
    pin: { digest: "d" },
    routes: async () => ({ default: routes }),
    contracts: async () => ({ default: { operations, schemas: {} } }),
  };
  const named = readTool({
    name: "get_note",
    description: "Get a note.",
    input: z.object({}),
    output: z.object({}),
    run: async () => ({}),
    ...tool,
  });
  function connect(overrides) {
    const options = { purpose: "Notes", credential: "notes-4c1f9a7e", ...overrides };
    if (options.purpose.trim() === "") throw new Error("purpose is blank");
    const load = async () => ({
      name: "Notes",
      baseUrl: "https://notes.example",
      auth: options.credential && bearerAuth(options.credential),
      index: { source, review: { rest: "by-method" } },
      hatches: { prefix: "notes" },
      vocabulary: {},
      tools: [named],
      guide: ["Notes are short."],
      testCredential: async () => "Ada",
      ...vendor,
    });
    const identity = { provider: "notes", title: "Notes", summary: "Notes, for tests." };
    return vendorConnector("notes", options, { ...identity, secrets: [options.credential ?? ""], load });
  }
  const failed = ["connector_call_failed", false];
  providerSuite(name, {
    connect,
    examples: { [named.name]: { args: {} } },
    probes: { read: { method: "GET", path: "/notes" }, write: { method: "POST", path: "/notes" } },
    statuses: {
      400: ["invalid_args", false],
      401: ["auth_required", false],
      403: failed,
      404: failed,
      429: ["rate_limited", true],
      500: ["unavailable", true],
    },
    identity: { replies: [], says: "Ada" },
    harmless: [],
    ...suite,
  });
}

const changing = (body) => ({
  check(request) {
    if (request.effect === "write") request.body = body;
  },
});

suiteFor("sound");
suiteFor("planted secret", { reply: { owner: { type: "object", properties: { api_token: text } } } });
suiteFor("stale harmless entry", { suite: { harmless: ["password"] } });
suiteFor("quoted secret", {
  reply: { password: text },
  vendor: {
    secrets: { anywhere: ["password"] },
    failureInSuccess: ({ data }) => data?.password && { detail: data.password },
  },
});
suiteFor("misnamed tool", { tool: { name: "delete_note" } });
suiteFor("undescribed argument", { tool: { input: z.object({ id: z.string().optional() }) } });
suiteFor("ownerless bound", {
  tool: { input: z.object({ tags: z.array(z.string().max(9)).optional().describe("Its tags.") }) },
});
suiteFor("owned bound", {
  tool: {
    input: z.object({ tags: z.array(z.string().max(9)).optional().describe("Notes allows 9 letters.") }),
  },
});
suiteFor("repeated hatch", {
  tool: { operations: ["GET /notes"], output: z.object({ id: z.string().optional() }) },
});
suiteFor("unknown property", { vendor: changing({ colour: "red" }) });
suiteFor("wrong type", { vendor: changing({ size: "5" }) });
suiteFor("dead rule", { vendor: { vocabulary: { common: ["GET /gone"] } } });
suiteFor("trusted 503", { vendor: { failure: ({ status }) => ({ refused: status === 503 || undefined }) } });

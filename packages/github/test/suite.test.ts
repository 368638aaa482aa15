import { providerSuite } from "@connecta/testkit";
import { APP, connect, installApp, pull, SHA, TOKEN, WIDGET } from "./connect.ts";

const scopes = [{ owner: "alice", access: "write", writes: ["issues", "pulls"] }];

for (const [name, credential, identity, listing] of [
  ["a token", TOKEN, { replies: [{ json: { login: "alice" } }], says: "alice (token)" }, []],
  [
    "an App",
    APP,
    { replies: [{ json: { slug: "helper" } }], says: "GitHub App helper" },
    { repositories: [] },
  ],
] as const) {
  providerSuite(`GitHub with ${name}`, {
    connect: (overrides) => connect({ credential, scopes, ...overrides }),
    setUp: (vendor) => void installApp(vendor),
    argumentsFor: (_operation, generated) => ({
      ...generated,
      path: generated.path.replace("/repos/x1/x1", WIDGET).replace("/compare/x1", "/compare/a...b"),
    }),
    examples: {
      list_scopes: { args: { owner: "alice" }, replies: [{ json: listing }] },
      search_scoped: {
        args: { kind: "issues", query: "crash", sort: "created" },
        replies: [{ json: { items: [] } }],
      },
      merge_pull_request: {
        args: { owner: "alice", repo: "widget", pull_number: 7, sha: SHA },
        replies: [pull(), { json: [{ filename: "a.ts" }] }, { json: { merged: true } }],
      },
    },
    probes: {
      read: { method: "GET", path: `${WIDGET}/issues/1` },
      write: { method: "POST", path: `${WIDGET}/releases`, body: { tag_name: "v1" } },
    },
    statuses: {
      400: ["invalid_args", false],
      401: ["auth_required", false],
      403: ["connector_call_failed", false],
      404: ["connector_call_failed", false],
      409: ["conflict", false],
      422: ["invalid_args", false],
      429: ["rate_limited", true],
      500: ["unavailable", true],
    },
    identity: { replies: [...identity.replies], says: identity.says },
    harmless: [
      // A commit's or tag's public signature.
      "signature",
    ],
  });
}

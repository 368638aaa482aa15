import { DOCS } from "./support.ts";

// For each check: what is wrong, how to plant it in a sound package, and the gap that must name it.

const NOTE = "GET /notes/{id}";
const find = (research, key) => research.operations.find((operation) => operation.key === key);
const research = (edit) => (notes) => notes.research(edit);
const replace = (file, before, after) => (notes) => notes.replace(file, before, after);
const contract = (key, edit) => (notes) =>
  notes.change("api/contracts.json", ({ operations }) => edit(operations[key]));
const createBody = (edit) => contract("POST /notes", ({ body }) => edit(body["application/json"]));
const task = (edit) => (notes) =>
  notes.change("api/contracts.json", ({ schemas }) => edit(schemas.Task.properties));
/** Changes how the app's token is got, which kit otherwise gets right. */
const appAuth = (change) =>
  replace(
    "src/auth.ts",
    /auth: (clientCredentials\(\{.*?\}\))/s,
    `auth: ((make, auth = make()) => ({ ...auth, ${change} }))(() => $1)`,
  );
const vendor = (member) =>
  replace("src/vendor.ts", "testCredential: whoAmI,", `testCredential: whoAmI, ...{ ${member} },`);
const tool = (before, after) => replace("src/tools.ts", before, after);
const dropRoute = (notes) => notes.change("api/routes.json", (routes) => routes.pop());
const addRoute = (notes) =>
  notes.change("api/routes.json", (routes) =>
    routes.push({ method: "GET", path: "/labels", id: "listLabels" }),
  );

/** For what kit itself gets right: changes the tools of the opened connector. */
const opened = (edit) =>
  replace(
    "test/connect.ts",
    "export const connect =",
    `export const connect = (overrides) => {
      const connector = sound(overrides);
      const open = async () => {
        const connection = await connector.open();
        for (const tool of connection.tools) if (tool.name === "get_note") ${edit};
        return connection;
      };
      return { ...connector, open };
    };
    const sound =`,
  );

export const DEFECTS = [
  ["R1", "an unlisted resource", research((r) => r.resources.pop()), /^webhooks: is not in "resources"/],
  [
    "R1",
    "a resource with no operation",
    research((r) => r.resources.push({ name: "labels", source: DOCS })),
    /^labels: has no operation/,
  ],
  [
    "R2",
    "an omitted operation",
    research((r) => r.operations.pop()),
    /^GET \/webhooks\/\{id\}: is described and not listed/,
  ],
  [
    "R3",
    "an omitted parameter",
    research((r) => find(r, "GET /notes").parameters.pop()),
    /^GET \/notes: lacks query limit/,
  ],
  [
    "R3",
    "no parameter list",
    research((r) => delete find(r, "GET /me").parameters),
    /^GET \/me: has no "parameters"/,
  ],
  ["R4", "no reply", research((r) => delete find(r, NOTE).reply), /^GET \/notes\/\{id\}: has no "reply"/],
  ["R5", "no source", research((r) => delete find(r, NOTE).source), /names nothing that was read/],
  [
    "R5",
    "a source that points nowhere",
    research((r) => Object.assign(find(r, NOTE), { source: "notes.yaml#/paths/~1labels" })),
    /has nothing there/,
  ],
  [
    "R5",
    "a vague source",
    research((r) => Object.assign(find(r, NOTE), { source: "the docs" })),
    /cites "the docs"/,
  ],
  ["R6", "no mechanism", research((r) => r.auth.pop()), /^auth: has no mechanism/],
  [
    "R6",
    "a write as the credential test",
    research((r) => Object.assign(r, { credentialTest: "POST /notes" })),
    /^credentialTest/,
  ],
  [
    "R6",
    "a plain HTTP base URL",
    research((r) => Object.assign(r, { baseUrl: "http://api.notes.test" })),
    /^baseUrl/,
  ],
  [
    "R6",
    "a token endpoint with no origin",
    research((r) => Object.assign(r.auth[0], { tokenUrl: "/oauth/token" })),
    /^auth token tokenUrl: is not an https/,
    "app",
  ],
  ["R7", "no paging", research((r) => delete r.paging), /^paging: is not stated/],
  [
    "R8",
    "rate limits with no source",
    research((r) => delete r.rateLimits.source),
    /^rateLimits: names nothing/,
  ],
  [
    "R9",
    "errors left to do",
    research((r) => Object.assign(r.errors, { statement: "TODO: look at the errors page" })),
    /^errors: is not stated/,
  ],
  [
    "R10",
    "one operation in two spellings",
    research((r) => r.operations.push({ ...find(r, NOTE), key: "GET /notes/{noteId}" })),
    /^GET \/notes\/\{\}: is listed more/,
  ],
  [
    "R11",
    "a placeholder",
    research((r) => Object.assign(find(r, NOTE), { reply: { title: "TBD" } })),
    /reply\.title: is a placeholder/,
  ],
  [
    "R12",
    "an operation that the scope never saw",
    research((r) => r.operations.push({ ...find(r, NOTE), key: "PUT /notes/{id}" })),
    /^scope: was set before/,
  ],

  [
    "A1",
    "the research citing itself",
    research((r) => Object.assign(r.auth[0], { source: ".forge/research.json" })),
    /^token: cites/,
  ],
  [
    "A2",
    "an unlabelled credential",
    replace("src/options.ts", /\.describe\(.*\)/, ""),
    /no label.*options\.credential/,
  ],
  [
    "A3",
    "a token with the wrong prefix",
    vendor(
      "auth: { authorize: () => ({ headers: { authorization: `Token ${settings.credential}` }, secrets: [] }) }",
    ),
    /sent other bytes/,
  ],
  [
    "A3",
    "a version header that is not sent",
    research((r) => Object.assign(r, { headers: { "Notes-Version": "2" } })),
    /Notes-Version.*sent none/,
  ],
  [
    "A3",
    "another token endpoint",
    replace("src/auth.ts", "/oauth/token", "/token"),
    /the provider uses \/token/,
    "app",
  ],
  [
    "A3",
    "another consent page",
    replace("src/auth.ts", "/oauth/authorize", "/login"),
    /the provider uses \/login/,
    "delegated",
  ],
  ["A4", "no permissions", research((r) => delete r.auth[0].permissions), /has no "permissions"/],
  [
    "A4",
    "a scope too many",
    replace("src/auth.ts", '"notes.read"', '"notes.read", "admin"'),
    /does not list: admin/,
    "delegated",
  ],
  [
    "A4",
    "a scope too many for the app",
    replace("src/auth.ts", '"notes.read"', '"notes.read", "admin"'),
    /does not list: admin/,
    "app",
  ],
  [
    "A5",
    "a fixed token said to refresh",
    research((r) => Object.assign(r.auth[0], { refresh: "refresh-token" })),
    /can only keep "none"/,
  ],
  ["A5", "a refused token that is kept", appAuth("rejected() {}"), /keeps using a token/, "app"],
  [
    "A5",
    "a token minted for each call",
    appAuth("authorize: (...args) => make().authorize(...args)"),
    /mints a token for each call/,
    "app",
  ],
  ["A5", "no offline access", replace("src/auth.ts", ',"offline_access"', ""), /offline_access/, "delegated"],
  ["A6", "a test that asks nothing", vendor('testCredential: async () => "Ada"'), /asks the vendor nothing/],
  [
    "A6",
    "a test that hides a 401",
    vendor('testCredential: (lookup) => whoAmI(lookup).catch(() => "Someone")'),
    /on a 401/,
  ],
  [
    "A7",
    "a credential in the guide",
    vendor("guide: [`Your token is ${settings.credential}.`]"),
    /shows its secret in the guide/,
  ],
  [
    "A7",
    "a credential in the URL",
    vendor("check(request) { request.query.key = settings.credential; }"),
    /shows its secret in a URL/,
  ],
  [
    "A7",
    "an undeclared secret",
    replace("src/index.ts", /secrets: .*/, "secrets: [],"),
    /not in the connector's `secrets`/,
  ],
  [
    "A7",
    "a minted token that is not withheld",
    appAuth("authorize: async (...args) => ({ ...(await auth.authorize(...args)), secrets: [] })"),
    /in a result and an error/,
    "app",
  ],

  [
    "B1",
    "auth changed since its gate",
    replace("src/auth.ts", "bearerAuth(credential)", "bearerAuth(credential.trim())"),
    /^auth: is stale/,
  ],
  [
    "B2",
    "a type error",
    replace("src/review.ts", '"by-method"', '"by-mood"'),
    /^src\/review\.ts TS\d+: line 4/,
  ],
  [
    "B3",
    "a failing test",
    replace("test/suite.test.ts", "harmless: []", 'harmless: ["pin"]'),
    /looks like a secret.*It got: "pin"/,
  ],
  ["B4", "an operation left out", dropRoute, /^GET \/webhooks\/\{id\}: is in scope and not in the index/],
  ["B5", "an invented operation", addRoute, /^GET \/labels: is in the index and not in the research/],
  [
    "B5",
    "a dropped operation that is admitted",
    (notes) => notes.ok("scope", "--resources", "notes"),
    /^GET \/webhooks\/\{id\}: was dropped/,
  ],
  [
    "B6",
    "a required property made optional",
    createBody((body) => delete body.required),
    /^POST \/notes body title: is required/,
  ],
  [
    "B7",
    "a search left to its method",
    replace("src/review.ts", '"POST /notes/search"', ""),
    /^POST \/notes\/search: needs a verdict/,
  ],
  [
    "B7",
    "a new operation",
    (notes) => notes.change("api/routes.json", (routes) => Object.assign(routes[0], { unreviewed: true })),
    /^GET \/me: .*it is new/,
  ],
  [
    "B8",
    "a secret that is shown",
    replace("src/secrets.ts", '"signing_secret",', ""),
    /signing_secret: looks like a secret/,
  ],
  [
    "B9",
    "a list with no pager",
    replace("src/paging.ts", /"GET \/notes": .*/, ""),
    /^GET \/notes: looks like a list/,
  ],
  [
    "B9",
    "an explanation of nothing",
    (notes) => notes.write(".forge/explanations.json", { B9: { "GET /tags": "It is returned whole." } }),
    /explains nothing/,
  ],
  ["B10", "a mark", replace("src/guide.ts", /^/, "// TODO(words): units.\n"), /^src\/guide\.ts words/],

  [
    "H1",
    "a blank purpose",
    replace("src/options.ts", "...commonOptions,", "...commonOptions, purpose: z.string(),"),
    /^purpose/,
  ],
  [
    "H1",
    "lost instructions",
    replace("src/index.ts", "(id, settings,", "(id, { ...settings, instructions: undefined },"),
    /^instructions/,
  ],
  ["H2", "a read named as a write", tool('"get_note"', '"delete_note"'), /^delete_note/],
  ["H3", "a long description", tool("Get one note's title.", "Get a note. ".repeat(30)), /^get_note/],
  ["H5", "an undescribed argument", tool(/\.describe\(.*?\)/, ""), /^get_note/],
  ["H6", "a bound that is nobody's", tool("z.string().describe", "z.string().max(40).describe"), /^get_note/],
  // Search cuts a signature by its characters, so only wide ones can pass the limit in bytes.
  [
    "H7",
    "a long signature",
    tool("z.string().describe", `z.enum(["${"記".repeat(400)}"]).describe`),
    /^get_note/,
  ],
  [
    "H8",
    "a result that breaks its schema",
    tool('textAt(data, "title")', "7"),
    /^get_note: fails its example/,
  ],
  ["H9", "a read with no fields", opened("delete tool.inputSchema.properties.fields"), /^get_note/],
  ["H10", "a list with no pages", tool('"get_note"', '"list_notes"'), /^list_notes/],
  ["H11", "an untested status", replace("test/suite.test.ts", /429: .*/, ""), /^HTTP 429/],
  ["H11", "a 404 that sounds certain", vendor('failure: () => ({ advice: "It does not exist." })'), /^a 404/],
  [
    "H12",
    "a costly credential test",
    vendor("testCredential: async (l) => (await Promise.all([1, 2, 3].map(() => whoAmI(l)))).join()"),
    /is 3 requests/,
  ],
  [
    "H13",
    "a long summary",
    replace("src/index.ts", /summary: "/, `summary: "${"Notes. ".repeat(20)}`),
    /^summary/,
  ],
  [
    "H14",
    "a write that the read hatch makes",
    replace("src/review.ts", "reads: [", 'reads: ["POST /notes", '),
    /^a write: is sent/,
  ],
  [
    "H14",
    "a hatch that takes any path",
    vendor('hatches: { prefix: "notes", rewritePath: () => "/me" }'),
    /^a whole URL/,
  ],
  [
    "H14",
    "a tool that only repeats the hatch",
    (notes) => {
      notes.replace("src/tools.ts", "noteId: z", "id: z");
      notes.replace(
        "src/tools.ts",
        "output: z.object({",
        "output: z.object({ id: z.string(), pinned: z.boolean(),",
      );
    },
    /^get_note/,
  ],
  [
    "S1",
    "no word on live accounts",
    replace("README.md", "It has not been run against a live account.", ""),
    /^README\.md/,
  ],
  ["S1", "no default export", replace("src/index.ts", "export default notes;", ""), /^default export/],

  [
    "V1",
    "a reading that names nothing",
    (notes) => notes.write(".forge/reading.json", [{ resource: "notes", read: [], operations: [] }]),
    /names nothing that was read/,
  ],
  [
    "V1",
    "a reading of the research",
    (notes) =>
      notes.write(".forge/reading.json", [
        { resource: "notes", read: [".forge/research.json"], operations: [] },
      ]),
    /cites ".forge/,
  ],
  [
    "V2",
    "a resource that only the research has",
    async (notes) => {
      notes.research((r) =>
        r.operations.push({ ...find(r, "GET /me"), key: "GET /labels", resource: "labels" }),
      );
      await notes.ok("scope");
    },
    /^labels: is in no second reading/,
  ],
  [
    "V3",
    "an omission that the research, the scope and the package share",
    async (notes) => {
      notes.research((r) => r.operations.pop());
      await notes.ok("scope");
      dropRoute(notes);
    },
    /^GET \/webhooks\/\{id\}: is in notes\.yaml, and is neither built nor dropped/,
  ],
  ["V4", "an extra operation", addRoute, /^GET \/labels: is built/],
  [
    "V5",
    "a missing parameter",
    contract("GET /notes", ({ query }) => delete query.properties.limit),
    /^GET \/notes query limit/,
  ],
  [
    "V6",
    "an extra property",
    createBody(({ properties }) => Object.assign(properties, { colour: { type: "string" } })),
    /^POST \/notes body colour/,
  ],
  [
    "V7",
    "a mistyped property",
    createBody(({ properties }) => Object.assign(properties.pinned, { type: "string" })),
    /pinned: is string in the provider, and boolean/,
  ],
  [
    "V5",
    "a missing property in an item",
    task((own) => delete own.done),
    /^POST \/notes body tasks\[\]\.done:/,
  ],
  [
    "V6",
    "an extra property in an item",
    task((own) => Object.assign(own, { due: { type: "string" } })),
    /^POST \/notes body tasks\[\]\.due:/,
  ],
  [
    "V7",
    "mistyped items, inside a schema that contains itself",
    task((own) => Object.assign(own.subtasks, { items: { type: "string" } })),
    /body tasks\[\]\.subtasks\[\]: is string in the provider, and object/,
  ],
];

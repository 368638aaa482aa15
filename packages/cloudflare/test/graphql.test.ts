import { expect, test } from "vitest";
import { ACCOUNT, envelope, OTHER_ACCOUNT, OTHER_ZONE, READ, start, ZONE } from "./connect.ts";

const TOOL = "graphql_query";
const zones = (filter: string) =>
  `zones(filter: ${filter}) { httpRequests1dGroups(limit: 1) { sum { requests } } }`;
const OURS = zones(`{zoneTag: "${ZONE}"}`);
const THEIRS = zones(`{zoneTag: "${OTHER_ZONE}"}`);
const DATA = { viewer: { zones: [] } };

test.each([
  ["mutation { a }", /has a mutation/],
  ["# query\nsubscription { a }", /has a subscription/],
  ["query A { a } mutation B { b }", /has a mutation/],
  ["type A { a: Int } { a }", /has a type definition/],
  ["fragment F on A { a }", /fragments only/],
  ["{ viewer {", /not GraphQL at 1:11/],
  ["{a".repeat(9000), /not GraphQL|too deeply/],
])("document %# is refused unsent", async (query, message) => {
  const error = await (await start()).failure(TOOL, { query });
  expect(error).toMatchObject({ code: "invalid_args", sent: 0, message: expect.stringMatching(message) });
});

test("a query that only mentions a mutation is sent as written, as a read", async () => {
  const edge = await start();
  const body = {
    query: '# mutation\nquery mutation($a: String = "mutation { x }") { cost }',
    variables: { a: "b" },
  };
  edge.vendor.queue({ json: { data: { cost: 1 }, errors: null } });
  const write = () => Promise.reject(new Error("A query is no write."));
  expect(await edge.call(TOOL, body, { write })).toEqual({ data: { cost: 1 } });
  expect([edge.vendor.last.path, JSON.parse(edge.vendor.last.text)]).toEqual(["/client/v4/graphql", body]);
});

test("errors beside data are kept whatever fields says, and errors alone fail", async () => {
  const edge = await start();
  const errors = [{ message: "time range is too wide" }];
  edge.vendor.queue({ json: { data: { ...DATA, cost: 1 }, errors } }, { json: { data: null, errors } });
  expect(await edge.call(TOOL, { query: "{ cost }", fields: ["data.cost"] })).toEqual({
    data: { cost: 1 },
    errors,
  });
  expect((await edge.failure(TOOL, { query: "{ cost }" })).message).toContain("time range is too wide");
});

test("the hatch does not reach GraphQL", async () => {
  const error = await (await start()).failure(READ, {
    method: "POST",
    path: "/graphql",
    body: { query: "{ a }" },
  });
  expect(error).toMatchObject({ sent: 0, message: expect.stringContaining(TOOL) });
});

test.each<[string, string, object?]>([
  ["another zone", `{ viewer { ${THEIRS} } }`],
  ["another account", `{ viewer { accounts(filter: {accountTag: "${OTHER_ACCOUNT}"}) { a } } }`],
  ["no filter", "{ viewer { zones { zoneTag } } }"],
  ["an empty list", `{ viewer { ${zones("{zoneTag_in: []}")} } }`],
  ["a list with another zone", `{ viewer { ${zones(`{zoneTag_in: ["${ZONE}", "${OTHER_ZONE}"]}`)} } }`],
  ["a range", `{ viewer { ${zones(`{zoneTag_gt: "${ZONE}"}`)} } }`],
  ["an OR", `{ viewer { ${zones(`{zoneTag: "${ZONE}", OR: [{zoneTag_neq: ""}]}`)} } }`],
  ["a repeated key", `{ viewer { ${zones(`{zoneTag: "${OTHER_ZONE}", zoneTag: "${ZONE}"}`)} } }`],
  ["an alias", `{ viewer { ${OURS} budget: ${THEIRS} } }`],
  ["a fragment", `{ viewer { ...F } } fragment F on viewer { ...F ... { ${THEIRS} } }`],
  [
    "a repeated fragment",
    "{ viewer { ...F } } fragment F on viewer { budget } fragment F on viewer { organizations { a } }",
  ],
  ["a variable", `query($z: string = "${ZONE}") { viewer { ${zones("{zoneTag: $z}")} } }`, { z: OTHER_ZONE }],
  ["a null variable", `query($z: string = "${ZONE}") { viewer { ${zones("{zoneTag: $z}")} } }`, { z: null }],
  ["an undeclared variable", `{ viewer { ${zones("{zoneTag: $z}")} } }`, { z: ZONE }],
  ["a default", `query($z: string = "${OTHER_ZONE}") { viewer { ${zones("{zoneTag: $z}")} } }`],
  ["a filter in a variable", `query($f: F) { viewer { ${zones("$f")} } }`, { f: { zoneTag: OTHER_ZONE } }],
  [
    "a dataset's own filter",
    `{ viewer { accounts(filter: {accountTag: "${ACCOUNT}"}) { a(filter: {zoneTag: "${OTHER_ZONE}"}) } } }`,
  ],
  ["another scope", "{ viewer { organizations { a } } }"],
  ["a second query", `query A { viewer { ${OURS} } } query B { viewer { organizations { a } } }`],
])("under a pin, %s is refused unsent", async (_name, query, variables) => {
  const edge = await start({ pin: true });
  expect(await edge.failure(TOOL, { query, variables })).toMatchObject({ code: "invalid_args", sent: 0 });
});

test.each<[string, object?]>([
  [`{ viewer { ${OURS} accounts(filter: {accountTag_in: ["${ACCOUNT}"]}) { a } } }`],
  [`query($z: string) { viewer { ...F } } fragment F on viewer { ${zones("{zoneTag: $z}")} }`, { z: ZONE }],
  ['{ __type(name: "zone") { fields { name } } }'],
])("under a pin, query %# is sent", async (query, variables) => {
  const edge = await start({ pin: true });
  edge.vendor.queue({ json: { data: DATA } });
  expect(await edge.call(TOOL, { query, variables })).toEqual({ data: DATA });
});

test("under an account's pin, a zone's tag is checked against its owner", async () => {
  const edge = await start({ pin: { accounts: [ACCOUNT] } });
  edge.vendor.queue(envelope({ id: OTHER_ZONE, account: { id: OTHER_ACCOUNT } }));
  expect(await edge.failure(TOOL, { query: `{ viewer { ${THEIRS} } }` })).toMatchObject({
    code: "invalid_args",
    sent: 1,
  });
  expect(edge.vendor.last.method).toBe("GET");
});

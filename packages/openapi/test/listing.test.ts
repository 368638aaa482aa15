import { expect, test } from "vitest";
import { compile, fromListing } from "../src/index.ts";

const schemas = { Gift: { type: "object", properties: { amount: { type: "string" } } } };
const compiled = (...listing) => compile(fromListing(listing, { version: "1", schemas }));
const contractOf = (entry) =>
  compiled({ id: "gifts", method: "POST", path: "/gifts", ...entry }).contracts.operations["POST /gifts"];
const replyOf = (response) => contractOf({ response }).reply?.["application/json"];

test("parameters keep their bounds, and a date gets a pattern", () => {
  const params = [
    { name: "limit", in: "query", type: "integer", maximum: 9, required: false },
    { name: "start", in: "query", type: "date", required: true },
  ];
  expect(contractOf({ params }).query).toEqual({
    type: "object",
    properties: {
      limit: { type: "integer", maximum: 9 },
      start: { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d$" },
    },
    required: ["start"],
  });
});

test("a body is a list of form fields, or a schema", () => {
  const fields = [{ name: "amount", type: "integer", required: true }];
  expect(contractOf({ body: { encoding: "form", fields } }).body).toEqual({
    "application/x-www-form-urlencoded": {
      type: "object",
      properties: { amount: { type: "integer" } },
      required: ["amount"],
    },
  });
  const body = { media: "application/json", required: true, schema: { $ref: "#/$defs/Gift" } };
  expect(contractOf({ body })).toMatchObject({
    body: { "application/json": { $ref: "Gift" } },
    bodyRequired: true,
  });
});

test("a reply is an outline, a schema, words or nothing", () => {
  expect(replyOf("[{id,note?,funds:[{name}],gifts:Gift[]}]")).toMatchObject({
    items: {
      properties: {
        id: {},
        note: {},
        funds: { items: { properties: { name: {} } } },
        gifts: { items: { $ref: "Gift" } },
      },
    },
  });
  expect(replyOf("{status}, or a bare Gift")?.anyOf).toContainEqual({ $ref: "Gift" });
  expect(replyOf({ $ref: "#/$defs/Gift" })).toEqual({ $ref: "Gift" });
  expect(replyOf("an acknowledgement")).toEqual({});
  expect(contractOf({ response: null })).toEqual({ emptyReply: true });
});

test("a flawed listing is refused with the reason", () => {
  const entry = { method: "GET", path: "/gifts" };
  expect(() => fromListing({}, { version: "1" })).toThrow("JSON array");
  expect(() => compiled(entry, { path: "/funds" })).toThrow('Operation 2 of the listing lacks "method"');
  expect(() => compiled(entry, entry)).toThrow("GET /gifts is listed twice");
  expect(() => replyOf("{id,funds:[{name}")).toThrow("Cannot read the reply");
});

test("a list that is not exploded is joined with commas", () => {
  const list = { in: "query", type: "array", items: { type: "string" } };
  const params = [
    { ...list, name: "emails", explode: false },
    { ...list, name: "ids" },
  ];
  expect(contractOf({ params }).commaJoined).toEqual(["emails"]);
});

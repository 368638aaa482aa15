import { expect, test } from "vitest";
import { OriginalDescription } from "../src/index.ts";

const post = {
  parameters: [
    { name: "id", in: "path", required: true, schema: { type: "integer" } },
    { name: "tags", in: "query", schema: { type: "array", items: { enum: ["a", "b"] } } },
    { name: "X-Version", in: "header", required: true },
  ],
  requestBody: {
    required: true,
    content: { "application/json": { schema: { $ref: "#/components/schemas/Gift" } } },
  },
};
const amount = { type: "number", minimum: 0, exclusiveMinimum: true };
const Gift = { type: "object", required: ["amount"], properties: { amount, note: { nullable: true } } };
const original = new OriginalDescription(
  JSON.stringify({ paths: { "/funds/{id}": { post } }, components: { schemas: { Gift } } }),
  "/v1",
);
const headers = { "content-type": "application/json", "x-version": "1" };

const problemsWith = ({ query = "tags=a&tags=b", ...changes }) =>
  original.problemsWith({
    method: "POST",
    path: "/v1/funds/7",
    headers,
    text: '{"amount":1}',
    query: new URLSearchParams(query),
    ...changes,
  });

test("a request that the description allows has no problem", () => {
  expect(problemsWith({})).toEqual([]);
});

test.each([
  [{ method: "PUT" }, "is not described"],
  [{ path: "/v2/funds/7" }, "is not described"],
  [{ path: "/v1/funds/x" }, "path id must be integer"],
  [{ query: "tags=c" }, "query tags/0 must be equal to one of the allowed values"],
  [{ query: "tags[]=a" }, "query tags is declared without brackets"],
  [{ query: "other=1" }, "query other is not declared"],
  [{ headers: { "content-type": "application/json" } }, "header X-Version is missing"],
  [{ headers: { ...headers, "content-type": "text/plain" } }, "text/plain is not declared"],
  [{ text: "" }, "body is missing"],
  [{ text: '{"amount":"1"}' }, "body/amount must be number"],
  [{ text: '{"amount":0}' }, "body/amount must be > 0"],
])("%j is found", (changes, problem) => {
  expect(problemsWith(changes)).toEqual([expect.stringContaining(problem)]);
});

import { expect, test } from "vitest";
import { wireProblems } from "../src/wire-check.ts";

const FORM = "application/x-www-form-urlencoded";
const JSON_TYPE = "application/json";
const size = { type: "object", properties: { size: { type: "integer" } }, required: ["size"] };
const contract = { query: size, body: { [JSON_TYPE]: size, [FORM]: size }, bodyRequired: true };

function problems({ query = "size=1", type = JSON_TYPE, text = '{"size":1}' }) {
  const headers = { "content-type": type };
  return wireProblems(
    { query: new URLSearchParams(query), headers, text, body: Buffer.from(text) },
    contract,
    {},
  );
}

test.each([{}, { type: FORM, text: "size=1" }])("%j is accepted", async (request) => {
  expect(await problems(request)).toEqual([]);
});

test.each([
  [{ query: "" }, "query.size is required"],
  [{ query: "size=1&other=2" }, "query.other is not known"],
  [{ text: '{"size":"1"}' }, "wrong type"],
  [{ text: "{" }, "not valid application/json"],
  [{ type: "text/plain" }, "not declared"],
  [{ type: "", text: "" }, "one is required"],
  [{ type: FORM, text: "" }, "body.size is required"],
])("%j is reported: %s", async (request, problem) => {
  expect(await problems(request)).toEqual([expect.stringContaining(problem)]);
});

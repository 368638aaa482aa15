import { expect, test } from "vitest";
import { copyBounds } from "../scripts/bounds.ts";
import { mergeDescriptions } from "../scripts/merge-descriptions.ts";

const object = (properties) => ({ type: "object", properties });
const text = (maxLength?) => ({ type: "string", maxLength });

test("a bound is copied only where every alternative has it, and onto the same type", () => {
  const from = {
    oneOf: [object({ a: text(5), b: text(5), c: text(5) }), object({ a: text(5), b: text(9) })],
  };
  const onto = object({ a: text(), b: text(), c: { type: "number" } });
  copyBounds(from, onto);
  expect(onto).toEqual(object({ a: text(5), b: text(), c: { type: "number" } }));
});

test("a moved route keeps its bounds, and of the older routes only streams are added", () => {
  const list = (schema) => ({
    get: { operationId: "list", parameters: [{ name: "limit", in: "query", schema }] },
  });
  const stream = { get: { responses: { 200: { content: { "application/jsonl": {} } } } } };
  const bounded = { type: "integer", maximum: 50 };
  const official = { paths: { "/v1/things": list(bounded), "/v1/rows": stream } };
  const derived = { info: { "x-derived-from": "sdk" }, paths: { "/v2/things": list({ type: "number" }) } };
  expect(mergeDescriptions([official, derived])).toEqual({
    ...derived,
    paths: { "/v2/things": list(bounded), "/v1/rows": stream },
  });
});

test("a pattern that was escaped twice is read as it was meant", () => {
  const paths = (schema) => ({
    "/v1/things": { get: { parameters: [{ name: "slug", in: "query", schema }] } },
  });
  const official = { paths: paths({ type: "string", pattern: String.raw`^[\\w-]+$` }) };
  const derived = { info: { "x-derived-from": "sdk" }, paths: paths(text()) };
  expect(mergeDescriptions([derived, official])).toMatchObject({
    paths: paths({ pattern: String.raw`^[\w-]+$` }),
  });
});

import { expect, test } from "vitest";
import { privateInputsOf } from "../src/safety/private-inputs.ts";
import { SecretMap } from "../src/safety/secret-map.ts";

test("an input is private where its object's type says so", () => {
  const rules = { typeField: "type", sometimes: { sealed: { when: () => true, paths: ["text"] } } };
  const body = [
    { type: "sealed", text: "hidden" },
    { type: "plain", text: "shown" },
  ];
  expect(privateInputsOf(body, new SecretMap(rules, {}).placeOf([]))).toEqual(["hidden"]);
});

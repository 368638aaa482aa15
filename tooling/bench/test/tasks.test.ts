import { afterAll, beforeAll, expect, test } from "vitest";
import { TASKS } from "../src/tasks/all.ts";
import { type Demo, openDemo } from "../src/tasks/demo.ts";

let demo: Demo;
beforeAll(async () => {
  demo = await openDemo();
}, 60_000);
afterAll(() => demo?.[Symbol.asyncDispose]());

// Each task asserts its own outcome.
test.each(TASKS)("$request", (task) => task.run(demo.agent(), demo.agent()));

test("a hit that search does not give fails the task, and both pages are counted", async () => {
  const agent = demo.agent();
  await expect(agent.find({ query: "list charges" }, "mail.create_draft")).rejects.toThrow(/should find/);
  expect(agent.calls).toBe(2);
});

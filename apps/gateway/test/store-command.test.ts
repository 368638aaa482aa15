import { join } from "node:path";
import { expect, test } from "vitest";
import { nameOf, passwordsIn } from "../src/node/store/location.ts";
import { command, storeCommands } from "./store-commands.ts";
import { project, scratch } from "./support.ts";

storeCommands("SQLite", () => join(scratch(), "store.db"));

test.each([
  "postgres://app:hunter2/hunter2@db.example/app",
  "postgres://app:12/hunter2@db.example/app",
  "postgres://app:12#hunter2@db.example/app",
  "postgres://app:hunter2%zz@db.example/app",
  "mysql://app:hunter2@db.example/app",
  "host=db.example password=hunter2",
])("a store of %s is refused, and its password not shown", async (store) => {
  const { code, said } = await command(store, {}, "writes", "list");
  expect([code, said]).toEqual([1, expect.stringMatching(/store must be .*postgres:\/\//)]);
  expect(said).not.toContain("hunter2");
});

test("a store's name has none of its URL's secrets", () => {
  const url = "postgresql://app:a%2Fb+c&d@db.example:5433/app?sslmode=verify-full&password=other";
  expect(nameOf(url)).toBe("postgres://db.example:5433/app");
  expect(passwordsIn(url)).toEqual(["a%2Fb+c&d", "a/b+c&d", "other"]);
});

test("a store in PostgreSQL asks for its key, and then for its package", async () => {
  const config = { store: "postgres://app:hunter2@db.invalid/app" };
  expect((await command(config.store, { CONNECTA_KEY: "" }, "writes", "list")).said).toContain(
    "needs CONNECTA_KEY",
  );
  expect(await project(config, { CONNECTA_KEY: "k".repeat(32) }).run("writes", "list")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Run: npm install @connecta/store-postgres"),
  });
});

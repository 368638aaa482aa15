import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DOCS, NOTES, project, researched } from "./support.ts";

describe("run.json", () => {
  test("a hand edit stops every command, a change of layout does not, and --restart recovers", async () => {
    const notes = await researched();
    notes.change(".forge/run.json", () => {});
    await notes.ok("status");
    notes.change(".forge/run.json", (run) => Object.assign(run.gates.research, { status: "passed" }));
    for (const command of ["init", "scope", "research", "build", "gate", "status"])
      expect(await notes.forge(command)).toEqual({
        code: 2,
        text: expect.stringContaining("changed by something other than forge"),
      });
    await notes.ok("init", "notes", "--description", NOTES, "--restart");
    expect((await notes.status()).gates.research).toBe("pending");
  });

  test("one from a newer forge says so", async () => {
    const notes = await researched();
    notes.change(".forge/run.json", (run) => Object.assign(run, { format: 2 }));
    expect(await notes.forge("status")).toEqual({ code: 2, text: expect.stringContaining("a newer forge") });
  });

  test("in a fresh clone, init brings the vendor's file back and keeps the run", async () => {
    const notes = await researched();
    await notes.ok("gate", "research");
    rmSync(join(notes.dir, ".forge/material"), { recursive: true });
    expect(await notes.forge("gate", "research")).toEqual({
      code: 2,
      text: expect.stringContaining('Run "init" again'),
    });
    expect(await notes.ok("init", "notes", "--description", NOTES)).toMatch(
      /Resumed.*\nNext: connecta-forge build/,
    );
  });

  test("research run again keeps what the builder stated and added", async () => {
    const notes = await researched(NOTES, ({ operations }) =>
      operations.splice(1, 1, { key: "PUT /notes/{id}", resource: "notes", source: DOCS }),
    );
    await notes.ok("research");
    const { rateLimits, operations } = notes.json(".forge/research.json");
    expect(rateLimits.source).toBe(DOCS);
    expect(operations.map(({ key }) => key)).toEqual(
      expect.arrayContaining(["GET /notes", "PUT /notes/{id}"]),
    );
  });
});

describe("the gap ledger", () => {
  const set = (notes, topic, source) =>
    notes.research((research) => Object.assign(research[topic], { source }));
  const round = async (notes, ...flags) => {
    await notes.forge("gate", "research", ...flags);
    const { gates, gaps } = notes.json(".forge/run.json");
    return [gates.research.status, ...gaps.map(({ status }) => status)].join(" ");
  };

  test("a gap that reopens twice is not fixable", async () => {
    const notes = await researched();
    const seen = [];
    for (const source of ["", DOCS, "", DOCS, ""]) {
      set(notes, "paging", source);
      seen.push(await round(notes));
    }
    expect(seen).toEqual([
      "failed open",
      "passed resolved",
      "failed open",
      "passed resolved",
      "exhausted not_fixable",
    ]);
  });

  test("two rounds in a row that resolve nothing exhaust a gate, which can still pass", async () => {
    const notes = await researched();
    for (const topic of ["paging", "errors"]) set(notes, topic, "");
    expect([await round(notes), await round(notes)]).toEqual(["failed open open", "failed open open"]);
    set(notes, "paging", DOCS);
    expect([await round(notes), await round(notes), await round(notes, "--only", "R9")]).toEqual(
      Array(3).fill("failed resolved open"),
    );
    expect(await round(notes)).toBe("exhausted resolved open");
    expect((await notes.status()).next).toBe("build");
    set(notes, "errors", DOCS);
    expect(await round(notes)).toBe("passed resolved resolved");
  });

  test("--only and --scope resolve what they looked at, and never pass the gate", async () => {
    const notes = await researched();
    const cite = (source) =>
      notes.research(({ operations }) => {
        for (const operation of [operations[0], operations.at(-1)]) operation.source = source;
      });
    cite("");
    expect(await round(notes)).toBe("failed open open");
    cite(DOCS);
    expect(await round(notes, "--only", "R1")).toBe("failed open open");
    expect(await round(notes, "--scope", "webhooks")).toBe("failed open resolved");
    expect(await round(notes, "--only", "r5")).toBe("failed resolved resolved");
    expect(await round(notes)).toBe("passed resolved resolved");
  });
});

describe("the scope", () => {
  const keys = (entries) => entries.flatMap(({ operations }) => operations);

  /** 40 resources of six operations each. */
  async function large() {
    const notes = project();
    const all = Array.from({ length: 40 }, (_, n) => [`/r${n}`, `/r${n}/{a}`, `/r${n}/{a}/parts`]).flat();
    const get = { responses: { 204: {} } };
    notes.write("large.json", {
      openapi: "3.1.0",
      paths: Object.fromEntries(all.map((path) => [path, { get, post: get }])),
    });
    await notes.ok("init", "large", "--description", join(notes.dir, "large.json"));
    return notes;
  }

  test("with none named it takes 30 endpoints, and drops the rest with a reason", async () => {
    const notes = await large();
    await notes.ok("scope");
    const { resolved, dropped } = (await notes.status()).scope.resources;
    const chosen = keys(resolved);
    expect(chosen).toHaveLength(30);
    expect(new Set([...chosen, ...keys(dropped)]).size).toBe(240);
    expect(dropped.every(({ reason }) => reason.includes("cap of 30"))).toBe(true);
  });

  test("a list that yields an id is taken past the 30, and never past 50", async () => {
    const notes = await large();
    await notes.ok("research");
    notes.research((research) => {
      research.operations = research.operations.filter(({ key }) => /^GET \/r\d+(\/\{a\})?$/.test(key));
      // Deprecated, so that no list is chosen for its own sake before the records are.
      for (const operation of research.operations) operation.deprecated = !operation.key.includes("{");
    });
    await notes.ok("scope");
    const chosen = keys((await notes.status()).scope.resources.resolved);
    expect(chosen).toHaveLength(50);
    for (const key of chosen) expect(chosen).toContain(key.replace("/{a}", ""));
  });

  test("words that every path starts with name no resource, and a hole in what is dropped is no gap", async () => {
    const notes = project();
    const paths = {
      "/mail/v1/users/{id}/labels": { get: { responses: { 204: {} } } },
      "/mail/v1/users/{id}/drafts": { get: {} },
    };
    notes.write("mail.json", { openapi: "3.1.0", paths });
    await notes.ok("init", "mail", "--description", join(notes.dir, "mail.json"));
    await notes.ok("scope", "--resources", "labels");
    await notes.ok("research");
    await notes.ok("gate", "research", "--only", "R4");
    await notes.ok("scope", "--resources", "drafts");
    expect((await notes.forge("gate", "research", "--only", "R4")).code).toBe(1);
    notes.research(({ operations }) => Object.assign(operations[0], { reply: "any" }));
    await notes.ok("research");
    await notes.ok("gate", "research", "--only", "R4");
  });

  test("named resources have no cap, and a later call keeps the request", async () => {
    const notes = await large();
    await notes.ok("scope", "--resources", "r1*,r2", "--sandbox");
    await notes.ok("scope", "--drop", "POST /r2/*=Too risky, if a=b.");
    const { resources, sandbox } = (await notes.status()).scope;
    expect(keys(resources.resolved)).toHaveLength(12 * 6 - 2);
    expect(resources.dropped).toContainEqual({
      name: "r2",
      operations: ["POST /r2/{a}", "POST /r2/{a}/parts"],
      reason: "Too risky, if a=b.",
    });
    expect(sandbox).toEqual({
      resolved: [],
      dropped: [{ name: "sandbox", reason: "The research names no sandbox." }],
    });
  });
});

test("what forge cannot judge exits 2, and says what to do", async () => {
  const notes = await researched();
  const empty = project();
  empty.write("page.html", "<p>Not found</p>");
  for (const [where, args, says] of [
    [empty, ["status"], 'Start with "init'],
    [empty, ["gate", "conventions"], 'Generate the package with "build"'],
    [empty, ["init", "../up"], "lower-case letters"],
    [empty, ["init", "acme", "--description", "missing.yaml"], "There is no file at"],
    [empty, ["init", "acme", "--description", join(empty.dir, "page.html")], "page.html"],
    [notes, ["gaet"], "gate"],
    [notes, ["init", "other"], "has a run for notes"],
    [notes, ["scope", "--resources", "note"], "notes"],
    [notes, ["scope", "--auth", "oauth"], "It has: token"],
    [notes, ["scope", "--drop", "GET /me"], "METHOD /path=The reason."],
    [notes, ["scope", "--drop", "GET /nothing=Why not."], "matches no operation"],
    [notes, ["build"], 'Run "gate research" first'],
    [notes, ["gate", "auth"], "The research gate comes first"],
    [notes, ["gate", "research", "--only", "R99"], "has no check"],
    [notes, ["gate", "research", "--scope", "labels"], "not a resource in scope"],
    [notes, ["gate", "--verbose"], "--verbose"],
  ])
    expect(await where.forge(...args), args.join(" ")).toEqual({
      code: 2,
      text: expect.stringContaining(says),
    });
  notes.research((research) => Object.assign(research.operations[0], { key: "fetch me" }));
  expect(await notes.forge("gate")).toEqual({ code: 2, text: expect.stringContaining("operations[0].key") });
});

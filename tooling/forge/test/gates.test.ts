import { globSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { DEFECTS } from "./defects.ts";
import { decide, generated, NOTES, project, root } from "./support.ts";

const GATE_OF = { R: "research", A: "auth", B: "build", H: "conventions", S: "conventions", V: "validate" };

const oauth = (facts) => (research) =>
  Object.assign(research.auth[0], {
    options: { credential: { clientId: "made-up-client", clientSecret: "made-up-secret-Hn52xPd7" } },
    sends: { authorization: "Bearer {accessToken}" },
    tokenUrl: "https://login.notes.test/oauth/token",
    ...facts,
  });

const sound = {};
let asGenerated: string;

beforeAll(async () => {
  const notes = await generated();
  asGenerated = (await project(notes).forge("gate", "build", "--only", "B7,B8,B9,B10")).text;
  decide(notes);
  // The tool is the one that the plugin teaches by.
  const skill = readFileSync(
    join(import.meta.dirname, "../plugin/skills/writing-named-tools/SKILL.md"),
    "utf8",
  );
  notes.write("src/tools.ts", /```ts\n(.*?)```/s.exec(skill)[1]);
  notes.replace("src/vendor.ts", "tools: []", "tools: [getNote]");
  notes.replace("src/vendor.ts", /^/, 'import { getNote } from "./tools.ts";\n');
  notes.replace("test/suite.test.ts", "examples: {}", 'examples: { get_note: { args: { noteId: "n1" } } }');
  await notes.ok("gate");
  sound.token = notes;
  sound.app = await generated(
    NOTES,
    oauth({ kind: "client-credentials", refresh: "mint-again", scopes: ["notes.read"] }),
  );
  sound.delegated = await generated(
    NOTES,
    oauth({
      kind: "authorization-code",
      refresh: "refresh-token",
      scopes: ["notes.read", "offline_access"],
      authorizationUrl: "https://login.notes.test/oauth/authorize",
    }),
  );
}, 120_000);

test("a generated package has each open judgment as a gap", () => {
  for (const subject of [
    "POST /notes/search: ",
    "signing_secret: ",
    "cursorInQuery: ",
    "src/errors.ts errors: ",
  ])
    expect(asGenerated).toContain(subject);
});

test("once they are decided, every gate passes and the run is complete", async () => {
  expect(await sound.token.status()).toMatchObject({ outcome: "complete", gaps: [] });
  expect(await sound.token.ok("gate")).toMatch(/^Outcome: complete\..*Nothing ran against a live account\.$/);
});

test("nothing that is committed holds the vendor's prose or a path of this machine", () => {
  const { dir, read } = sound.token;
  const text = globSync(["{src,api,test,scripts}/*", "*.{md,json}", ".forge/*.json"], { cwd: dir })
    .map(read)
    .join();
  expect(text).toContain("signing_secret");
  for (const unwanted of ["A page of notes", root, import.meta.dirname]) expect(text).not.toContain(unwanted);
  expect(read(".forge/.gitignore")).toBe("material/\n");
});

test.each(["app", "delegated"])("generated %s OAuth passes the auth gate", (kind) =>
  sound[kind].ok("gate", "auth"),
);

test("every check has a planted defect", async () => {
  const gates = JSON.parse(await project().ok("gate", "--schema"));
  expect(new Set(DEFECTS.map(([id]) => id))).toEqual(
    new Set(gates.flatMap(({ checks }) => checks.map(({ id }) => id))),
  );
});

test.each(DEFECTS.map(([id, what, plant, gap, base = "token"]) => [id, what, plant, gap, base]))(
  "%s catches %s",
  async (id, _what, plant, gap, base) => {
    const notes = project(sound[base]);
    await plant(notes);
    const { code, text } = await notes.forge("gate", GATE_OF[id[0]], "--only", id);
    expect(code, text).toBe(1);
    const { gaps, gates, outcome } = await notes.status();
    expect(gaps.map(({ check }) => check)).toEqual(gaps.map(() => id));
    expect(gaps.map(({ subject, message }) => `${subject}: ${message}`)).toContainEqual(
      expect.stringMatching(gap),
    );
    expect([gates[GATE_OF[id[0]]], outcome]).toEqual(["failed", undefined]);
  },
);

test("validate passes with no research file, so it cannot be reading one", async () => {
  const notes = project(sound.token);
  rmSync(join(notes.dir, ".forge/research.json"));
  await notes.ok("gate", "validate");
});

test("the second reading imports nothing that runs", () => {
  const source = readFileSync(join(import.meta.dirname, "../src/validate/second-reading.ts"), "utf8");
  expect(source).not.toMatch(/^import (?!type )/m);
});

test("an explanation answers the gaps that it names, and a placeholder answers none", async () => {
  const notes = project(sound.token);
  notes.change("api/contracts.json", ({ operations }) => delete operations["GET /notes"].query);
  const left = async (explanations) => {
    notes.write(".forge/explanations.json", { V5: explanations });
    await notes.forge("gate", "validate", "--only", "V5");
    return (await notes.status()).gaps.map(({ subject }) => subject);
  };
  expect(await left({ "* query limit": "The vendor ignores it." })).toEqual(["GET /notes query cursor"]);
  expect(await left({ "*": "TODO: think of a reason" })).toHaveLength(2);
});

test("a package that cannot load passes no check, and its gaps name no folder", async () => {
  const notes = project(sound.token);
  notes.replace("src/vendor.ts", /^/, "throw new Error(`Broken at ${import.meta.filename}`);\n");
  const { code, text } = await notes.forge("gate", "validate", "--only", "V4", "--json");
  expect(code).toBe(1);
  expect(JSON.parse(text).checks.map(({ result }) => result)).toEqual([
    "skipped",
    "skipped",
    "skipped",
    "broken",
    "skipped",
    "skipped",
    "skipped",
  ]);
  expect(notes.read(".forge/run.json")).toContain("could not run: Broken at src/vendor.ts");
});

test("a change to the code makes the gates that judged it stale, and build overwrites nothing", async () => {
  const notes = project(sound.token);
  notes.replace("README.md", "## Tools", "## The tools");
  expect(await notes.ok("build")).toContain("Nothing was written");
  const { gates, outcome, next } = await notes.status();
  expect(gates).toEqual({
    research: "passed",
    auth: "passed",
    build: "stale",
    conventions: "stale",
    validate: "passed",
  });
  expect([outcome, next]).toEqual([undefined, "gate build"]);
});

test("a change of scope takes the outcome out of run.json, which the hooks read", async () => {
  const notes = project(sound.token);
  expect(notes.json(".forge/run.json").outcome).toBe("complete");
  await notes.ok("scope", "--resources", "notes");
  expect(notes.json(".forge/run.json").outcome).toBeUndefined();
});

test("an exhausted gate makes the outcome partial", async () => {
  const notes = project(sound.token);
  notes.write(".forge/reading.json", [{ resource: "notes", read: [], operations: [] }]);
  await notes.forge("gate");
  await notes.forge("gate");
  expect((await notes.status()).outcome).toBeUndefined();
  expect(await notes.forge("gate")).toEqual({
    code: 1,
    text: expect.stringMatching(/Outcome: partial\..*live account\.$/),
  });
  expect(notes.json(".forge/run.json")).toMatchObject({
    outcome: "partial",
    gates: { validate: { status: "exhausted" } },
  });
});

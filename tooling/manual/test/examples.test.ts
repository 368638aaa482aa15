import { describe, expect, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";
import { explanationsSchema } from "../../forge/src/gates/gate.ts";
import { researchSchema } from "../../forge/src/research/schema.ts";
import { blocksIn, pages, proseOf, read } from "../src/pages.ts";
import { checkConfiguration, isWhole } from "./checks/configuration.ts";
import { checkShell, commandsIn, connecta } from "./checks/shell.ts";
import { typeErrorsIn } from "./checks/types.ts";

// CONTRIBUTING.md lists the marks that a block can carry.

const BLOCKS = pages().flatMap((page) => blocksIn(page, read(page)));

const FORGE_FILES = {
  research: (text) => researchSchema.parse(JSON.parse(`{${text}}`)),
  operation: (text) => researchSchema.parse({ operations: [JSON.parse(text)] }),
  explanations: (text) => explanationsSchema.parse(JSON.parse(text)),
};

const isConfiguration = ({ language, marks }) =>
  language === "jsonc" && !("for" in marks || "output" in marks);

async function checkCall({ text, marks: { call } }) {
  const { agent } = await deploy();
  const args = JSON.parse(text);
  const { error } = await (call.includes(".") ? agent.read(call, args) : agent.use(call, args));
  expect(error).toBeUndefined();
}

async function check(block) {
  const { page, language, marks, text } = block;
  // Our own commands are held to the code even among another program's.
  const ours = language === "sh" ? await checkShell(text) : 0;
  if ("test" in marks) return expect(read(marks.test)).toContain(page);
  if (ours > 0) return;
  if (language === "json" && "for" in marks) return void JSON.parse(text);
  if ("output" in marks || "for" in marks) return;
  if ("call" in marks) return checkCall(block);
  if ("forge" in marks) return void FORGE_FILES[marks.forge](text);
  if (!isConfiguration(block))
    throw new Error("Nothing checks this block. Give it one of the marks that CONTRIBUTING.md lists.");
  const first = BLOCKS.find((one) => one.page === page && isConfiguration(one) && isWhole(one.text));
  await checkConfiguration(block, first);
}

test.each(BLOCKS.filter(({ language }) => language !== "ts"))("$page:$line holds", check);

test("every TypeScript example compiles, and a faulty one would not", async () => {
  const text = 'import { stripe } from "@connecta/stripe";\nstripe("a", { purpose: "A", mode: "test" });';
  const errors = await typeErrorsIn([
    ...BLOCKS.filter(({ language }) => language === "ts"),
    { page: "faulty.md", line: 10, text },
  ]);
  expect(errors).toEqual([expect.stringMatching(/^faulty\.md:12: .*"test"/)]);
}, 180_000);

test("each command that a sentence names exists, with its flags", async () => {
  const named = pages().flatMap((page) => [...proseOf(read(page)).matchAll(/`connecta ([a-z][^`…]*)`/g)]);
  expect(named.length).toBeGreaterThan(20);
  for (const line of new Set(named.map(([, words]) => words.replaceAll("\n", " "))))
    await connecta([...commandsIn(line)[0], "--help"]);
});

describe("the checks refuse", () => {
  test.each([
    ["sh", "connecta writes unfreeze", /Usage/],
    ["sh", "npx connecta serve --prot 1", /--prot is not an option/],
    ["sh for=git", "git pull && A=b npm start -- token revoke", /Usage: connecta token revoke/],
    ["sh", "connecta add stripe --purpose Billing --mode test", /--mode/],
    ["sh", "npx connecta-forge scope --all", /--all/],
    ["sh", "npm install @connecta/demo", /a package to publish/],
    ["sh", "npm run missing", /missing/],
    ["sh", "pnpm --filter @connecta/kit run missing", /missing/],
    ["sh", "ls", /Nothing checks/],
    ["", "anything", /Nothing checks/],
    ["json", "{}", /Nothing checks/],
    ["nginx", "server {}", /Nothing checks/],
    ["sh test=package.json", "connecta activity", /faulty\.md/],
    ["jsonc", '{ "connectors": {}, "limit": {} }', /limit/],
    ["jsonc in=limits", '"answerMs": "soon"', /answerMs/],
    ["json call=billing.stripe_api_read", '{ "path": "/v1/nothing" }', /undefined/],
    ["js test=package.json", "1", /faulty\.md/],
  ])("%s: %s", async (fence, text, reason) => {
    const [block] = blocksIn("faulty.md", `\`\`\`${fence}\n${text}\n\`\`\`\n`);
    await expect(check(block)).rejects.toThrow(reason);
  });
});

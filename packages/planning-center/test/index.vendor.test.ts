import { basename } from "node:path";
import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";
import { sampleArguments } from "../../../tooling/testkit/src/samples.ts";
import { start } from "./connect.ts";
import { examples } from "./examples.ts";
import { faultsOf, files, fullValue, originals } from "./original-documents.ts";

const LONG = { timeout: 300_000 };
const hatchFor = (method) => (method === "GET" ? "pco_api_read" : "pco_api_write");

function faultsAt(pco) {
  const requests = pco.vendor.requests.filter(({ path }) => !path.startsWith("/people/"));
  const label = (request) => `${request.method} ${request.path.replace(/\/x?\d+(?=\/|$)/g, "/_")}`;
  return requests
    .flatMap((request) => faultsOf(request).map((fault) => `${fault}: ${label(request)}`))
    .sort();
}

test("the committed index is what the descriptions compile to", LONG, () => {
  const names = files.map((file) => `planning-center/${basename(file)}`);
  expect(checkCompiled(import.meta.url, ...names)).toContain("The index is current.");
});

test("the validator finds each kind of fault", () => {
  const request = {
    method: "POST",
    path: "/giving/v2/funds",
    query: new URLSearchParams("colour=red&fields[Fund]=nmae"),
    headers: { "content-type": "application/json" },
    text: '{"data":{"attributes":{"name":5}}}',
  };
  expect(faultsOf(request)).toEqual([
    "undeclared colour",
    "invalid fields[Fund]",
    "another version",
    "invalid body",
  ]);
});

test(
  "every original operation, with all of its parameters and body, goes out as it is declared",
  LONG,
  async () => {
    const pco = await start();
    const refused = [];
    for (const { method, path, query, body, follow } of originals) {
      // An attribute is either matched or bounded, so the two go in separate requests.
      const asked = query.filter(
        ({ name }) => name !== "offset" && !/\[(?:medical_notes|security_code|code)\]$/.test(name),
      );
      const isStem = ({ name }) => asked.some((other) => other.name.startsWith(`${name}[`));
      const sets = [
        asked.filter((one) => !isStem(one)),
        ...(asked.some(isStem) ? [asked.filter(isStem)] : []),
      ];
      for (const parameters of sets) {
        const values = Object.fromEntries(
          parameters.map(({ name, schema }) => [name, fullValue(schema, follow)]),
        );
        const args = {
          method,
          path: path.replace(/\{\w+\}/g, "1"),
          query: values,
          body: body && fullValue(body, follow),
        };
        try {
          await pco.call(hatchFor(method), args);
        } catch (error) {
          refused.push(
            `${path.split("/").at(-1)}: ${error.message
              .split(".")
              .slice(0, 2)
              .join(".")
              .replace(/^POST \S+ (is refused).*/, "$1")}`,
          );
          continue;
        }
        const { last } = pco.vendor;
        expect([...last.query].sort()).toEqual(
          Object.entries(values)
            .map(([name, value]) => [name, String(value)])
            .sort(),
        );
        if (body) expect(JSON.parse(last.text)).toEqual(args.body);
      }
    }
    expect(originals).toHaveLength(1197);
    // Two are refused outright. Six need a body that their documents omit.
    expect(refused.sort()).toEqual([
      ...Array(4).fill("assign_tags: body.data is required"),
      "generate_download_url: is refused",
      ...Array(2).fill("item_reorder: body.data is required"),
      "rotate_secret: is refused",
    ]);
    expect(faultsAt(pco)).toEqual([
      "overlapping oneOf: PATCH /giving/v2/batches/_/donations/_",
      "overlapping oneOf: PATCH /giving/v2/campuses/_/donations/_",
      "overlapping oneOf: PATCH /giving/v2/donations/_",
      "overlapping oneOf: PATCH /giving/v2/payment_sources/_/donations/_",
      "overlapping oneOf: PATCH /giving/v2/people/_/donations/_",
      "overlapping oneOf: PATCH /publishing/v2/channels/_",
      "overlapping oneOf: PATCH /publishing/v2/episodes/_/channel/_",
      "overlapping oneOf: PATCH /publishing/v2/series/_/channel/_",
      "overlapping oneOf: POST /giving/v2/batches/_/donations",
      "overlapping oneOf: POST /publishing/v2/channels",
      "overlapping oneOf: POST /publishing/v2/episodes/_/channel",
      "overlapping oneOf: POST /publishing/v2/series/_/channel",
    ]);
  },
);

test("every indexed operation's request is valid, but where the documents are incomplete", LONG, async () => {
  const pco = await start();
  const { index } = pco.session;
  for (const operation of index.operations.filter(
    ({ refused, key }) => !refused && !key.includes(" /people/"),
  ))
    await pco.call(
      hatchFor(operation.route.method),
      sampleArguments(operation, index.contractOf(operation), index.schemas),
    );
  await pco.call("pco_api_read", {
    path: "/giving/v2/recurring_donations",
    query: { "where[status]": "active" },
  });
  expect(faultsAt(pco)).toEqual([
    "undeclared body: POST /giving/v2/donations/_/issue_refund",
    "undeclared body: POST /groups/v2/groups/_/assign_campuses",
    "undeclared body: POST /groups/v2/groups/_/duplicate",
    "undeclared body: POST /services/v2/email_templates/_/render",
    "undeclared body: POST /services/v2/media/_/assign_tags",
    "undeclared body: POST /services/v2/people/_/assign_tags",
    "undeclared body: POST /services/v2/people/_/available_signups/_/signup_sheets/_/accept",
    "undeclared body: POST /services/v2/people/_/collapse_service_types",
    "undeclared body: POST /services/v2/people/_/expand_service_types",
    "undeclared body: POST /services/v2/people/_/schedules/_/accept",
    "undeclared body: POST /services/v2/people/_/schedules/_/decline",
    "undeclared body: POST /services/v2/service_types/_/create_plans",
    "undeclared body: POST /services/v2/service_types/_/plan_templates/_/import",
    "undeclared body: POST /services/v2/service_types/_/plan_templates/_/item_reorder",
    "undeclared body: POST /services/v2/service_types/_/plans/_/autoschedule",
    "undeclared body: POST /services/v2/service_types/_/plans/_/import",
    "undeclared body: POST /services/v2/service_types/_/plans/_/item_reorder",
    "undeclared body: POST /services/v2/songs/_/arrangements/_/assign_tags",
    "undeclared body: POST /services/v2/songs/_/assign_tags",
    "undeclared operation: GET /giving/v2/pledge_campaigns",
    "undeclared operation: GET /giving/v2/pledge_campaigns/_",
    "undeclared operation: GET /giving/v2/pledge_campaigns/_/fund",
    "undeclared operation: GET /giving/v2/pledge_campaigns/_/pledges",
    "undeclared operation: GET /giving/v2/pledge_campaigns/_/pledges/_",
    "undeclared where[status]: GET /giving/v2/recurring_donations",
  ]);
});

test("every named tool's requests are valid, but where the documents are incomplete", LONG, async () => {
  const pco = await start();
  for (const [tool, { args, replies = [] }] of Object.entries(examples)) {
    pco.vendor.queue(...replies);
    await pco.call(tool, args);
  }
  expect(faultsAt(pco)).toEqual([
    "reversed order: GET /giving/v2/donations",
    "undeclared after: GET /services/v2/people/_/schedules",
    "undeclared after: GET /services/v2/service_types/_/plans",
    "undeclared before: GET /services/v2/people/_/schedules",
    "undeclared before: GET /services/v2/service_types/_/plans",
  ]);
});

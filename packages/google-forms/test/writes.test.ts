import { expect, test } from "vitest";
import { start } from "./connect.ts";

const formId = "f1";
const request = { deleteItem: { location: { index: 0 } } };
const batch = (body) => ({ method: "POST", path: "/forms/f1:batchUpdate", body });
const writeControl = { requiredRevisionId: "r1" };
const create = { method: "POST", path: "/forms", body: { info: { title: "Tasting" } } };
const publishSettings = { publishState: { isPublished: true, isAcceptingResponses: true } };
const PUBLISHING = [
  ["create_form", { title: "Tasting", unpublished: false }],
  ["forms_api_write", { ...create, query: { unpublished: false } }],
  ["forms_api_write", { method: "POST", path: "/forms/f1:setPublishSettings", body: { publishSettings } }],
];

test.each([false, true])(
  "with allowPublish %s, a new form starts unpublished and watches are refused",
  async (allowPublish) => {
    const forms = await start({ allowPublish });
    await forms.call("create_form", { title: "Tasting" });
    await forms.call("forms_api_write", create);
    expect(forms.vendor.requests.map(({ url }) => url)).toEqual(Array(2).fill("/v1/forms?unpublished=true"));
    const admitted = forms.session.index.operations.filter(({ refused }) => !refused);
    expect(admitted).toHaveLength(allowPublish ? 6 : 5);
    expect(admitted.filter(({ key }) => key.includes("watches"))).toEqual([]);
  },
);

test.each(PUBLISHING)("publishing by %s needs allowPublish (%#)", async (tool, args) => {
  expect(await (await start()).failure(tool, args)).toMatchObject({
    message: expect.stringContaining("allowPublish"),
    sent: 0,
  });
  const allowed = await start({ allowPublish: true });
  await allowed.call(tool, args);
  expect(allowed.vendor.last.url).toMatch(/unpublished=false$|:setPublishSettings$/);
});

test("only create_form is additive", async () => {
  const { tools } = (await start()).connection;
  expect(tools).toHaveLength(10);
  expect(
    tools.filter(({ effect, destructive }) => effect === "write" && !destructive).map(({ name }) => name),
  ).toEqual(["create_form"]);
});

test("a batch needs a revision and 1 to 100 requests of one kind each, and a new form only titles", async () => {
  const forms = await start();
  const wrong = [[], Array(101).fill(request), [{}], [{ ...request, moveItem: {} }], [{ publish: {} }]];
  for (const [tool, args] of [
    ...wrong.map((requests) => ["batch_update_form", { formId, requests, ...writeControl }]),
    ...wrong.map((requests) => ["forms_api_write", batch({ requests, writeControl })]),
    ["batch_update_form", { formId, requests: [request] }],
    ["batch_update_form", { formId, requests: [request], requiredRevisionId: " " }],
    ["forms_api_write", batch({ requests: [request] })],
    ["forms_api_write", batch({ requests: [request], writeControl: { targetRevisionId: "r1" } })],
    ["forms_api_write", { ...create, body: { ...create.body, items: [{ title: "Q" }] } }],
    ["update_form_info", { formId }],
  ])
    expect(await forms.failure(tool, args), JSON.stringify(args)).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test("a batch returns the new revision and ids, and reports a cut", async () => {
  const forms = await start();
  const replies = [{}, { createItem: { itemId: "i1", questionId: Array(101).fill("q") } }];
  forms.vendor.queue({ json: { replies, writeControl: { requiredRevisionId: "r2" } } });
  expect(await forms.call("batch_update_form", { formId, requests: [request], ...writeControl })).toEqual({
    formId,
    revisionId: "r2",
    replies: [{}, { itemId: "i1", questionIds: Array(100).fill("q") }],
    truncated: ["replies[].questionIds[]"],
  });
});

test.each([
  [{ status: 400, json: { error: { status: "FAILED_PRECONDITION" } } }, "conflict"],
  [{ status: 404, json: {} }, "connector_call_failed"],
  [{ fault: "drop" }, "write_outcome_unknown"],
])("a batch that meets %j is sent once, and gives %s", async (reply, code) => {
  const forms = await start();
  forms.vendor.queue(reply);
  expect(
    await forms.failure("batch_update_form", { formId, requests: [request], ...writeControl }),
  ).toMatchObject({ code, sent: 1 });
});

test("temporary image links are withheld, in a batch's form too, and ordinary links stay", async () => {
  const forms = await start();
  const image = { contentUri: "https://example.com/temporary", sourceUri: "https://example.com/source" };
  const grading = { whenWrong: { material: [{ link: { uri: "https://example.com/feedback" } }] } };
  const form = {
    responderUri: "https://example.com/respond",
    items: [
      { imageItem: { image } },
      { questionItem: { question: { grading, choiceQuestion: { options: [{ image }] } } } },
    ],
  };
  const safe = JSON.parse(JSON.stringify(form).replaceAll(image.contentUri, "[redacted]"));
  forms.vendor.queue({ json: form }, { json: { form } }, { json: form });
  expect((await forms.call("forms_api_read", { path: "/forms/f1" })).data).toEqual(safe);
  const written = await forms.call(
    "forms_api_write",
    batch({ requests: [request], writeControl, includeFormInResponse: true }),
  );
  expect(written.data.form).toEqual(safe);
  expect((await forms.call("get_form", { formId })).items[0].url).toBe(image.sourceUri);
});

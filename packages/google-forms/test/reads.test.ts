import fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "./connect.ts";

const formId = "f1";
const question = (questionId, title, rest = { textQuestion: {} }) => ({
  title,
  questionItem: { question: { questionId, ...rest } },
});
const grid = (title, ids) => ({
  title,
  questionGroupItem: {
    grid: { columns: { type: "RADIO", options: [{ value: "Good" }] } },
    questions: ids.map((questionId) => ({ questionId, rowQuestion: { title: `Row ${questionId}` } })),
  },
});
const said = (value) => ({ textAnswers: { answers: [{ value }] } });

/** A Google that holds one form and its responses, which a test may change. */
async function serving(state) {
  const forms = await start();
  forms.vendor.handle(({ path, query }) => {
    const [, , , , list, id] = path.split("/");
    if (!list) return { json: state.form };
    if (id) return { json: state.responses.find(({ responseId }) => responseId === id) };
    const from = Number(query.get("pageToken"));
    const to = from + Number(query.get("pageSize"));
    return {
      json: {
        responses: state.responses.slice(from, to),
        nextPageToken: to < state.responses.length ? `${to}` : undefined,
      },
    };
  });
  return forms;
}

async function readAll(forms, tool, args, budgets) {
  const all = [];
  let cursor: string | undefined;
  do {
    const maxBytes = budgets[all.length % budgets.length];
    const { items, page } = await forms.call(tool, { formId, ...args, maxBytes, cursor });
    if (items.length > 1) expect(Buffer.byteLength(JSON.stringify(items))).toBeLessThanOrEqual(maxBytes);
    all.push(...items);
    cursor = page.nextCursor;
  } while (cursor);
  return all;
}

const budgets = fc.array(fc.integer({ min: 1024, max: 6000 }), { minLength: 1 });
const words = fc
  .tuple(fc.constantFrom("a", "日本", "😀", '"'), fc.integer({ min: 1, max: 120 }))
  .map(([text, times]) => text.repeat(times));

test("a form paged at random budgets gives every item and question exactly once", async () => {
  const state = {};
  const forms = await serving(state);
  let continued = 0;
  const shapes = fc.array(fc.tuple(words, fc.oneof(fc.nat(1), fc.nat(40))), { maxLength: 15, size: "max" });
  await fc.assert(
    fc.asyncProperty(shapes, budgets, async (shape, sizes) => {
      const wanted = shape.map(([title, count], index) => ({
        title,
        ids: Array.from({ length: count }, (_, row) => `${index}.${row}`),
      }));
      const items = wanted.map(({ title, ids }) =>
        ids.length > 1 ? grid(title, ids) : ids[0] ? question(ids[0], title) : { title, textItem: {} },
      );
      state.form = { revisionId: "r1", items };
      const seen = [];
      for (const { index, title, questionsFrom, questions = [] } of await readAll(
        forms,
        "get_form",
        {},
        sizes,
      )) {
        if (questionsFrom === undefined) seen.push({ title, ids: [] });
        else continued++;
        expect([index, questionsFrom ?? 0]).toEqual([seen.length - 1, seen.at(-1).ids.length]);
        seen.at(-1).ids.push(...questions.map(({ questionId }) => questionId));
      }
      expect(seen).toEqual(wanted);
    }),
    { seed: 6, numRuns: 30 },
  );
  expect(continued).toBeGreaterThan(10);
});

test("responses paged at random limits and budgets come exactly once", async () => {
  const state = { form: {} };
  const forms = await serving(state);
  await fc.assert(
    fc.asyncProperty(
      fc.array(words, { maxLength: 30, size: "max" }),
      fc.integer({ min: 1, max: 20 }),
      budgets,
      async (values, limit, sizes) => {
        state.responses = values.map((value, index) => ({
          responseId: `r${index}`,
          answers: { q: said(value) },
        }));
        const seen = await readAll(forms, "list_responses", { limit }, sizes);
        expect(seen).toEqual(
          values.map((value, index) => ({
            responseId: `r${index}`,
            answers: [{ questionId: "q", values: [value] }],
          })),
        );
      },
    ),
    { seed: 6, numRuns: 25 },
  );
});

test("fields may narrow between pages, but a change of the form or of a half-read page is a conflict", async () => {
  const long = "x".repeat(700);
  const state = {
    form: { revisionId: "r1", items: [question("a", long), question("b", long)] },
    responses: ["r1", "r2"].map((responseId) => ({ responseId, answers: { q: said(long) } })),
  };
  const forms = await serving(state);
  const next = async (tool) => ({
    formId,
    cursor: (await forms.call(tool, { formId, maxBytes: 1024 })).page.nextCursor,
  });
  expect(await forms.call("get_form", { ...(await next("get_form")), fields: ["items.index"] })).toEqual({
    items: [{ index: 1 }],
    page: { hasMore: false },
  });
  expect(
    (await forms.call("list_responses", { ...(await next("list_responses")), fields: ["responseId"] })).items,
  ).toEqual([{ responseId: "r2" }]);

  const [form, list] = [await next("get_form"), await next("list_responses")];
  state.form.revisionId = "r2";
  state.responses.reverse();
  expect((await forms.failure("get_form", form)).code).toBe("conflict");
  expect((await forms.failure("list_responses", list)).code).toBe("conflict");
});

test("a form shows its state, options, scales and answer key, and marks and reports its cuts", async () => {
  const options = Array.from({ length: 201 }, (_, index) => ({ value: `${index}` }));
  const grading = { pointValue: 2, correctAnswers: { answers: [{ value: "1" }] } };
  const items = [
    question("a", "Roast?", {
      required: true,
      grading,
      choiceQuestion: { type: "RADIO", options: [...options, { isOther: true }] },
    }),
    question("b", "x".repeat(4001), { scaleQuestion: { high: 5 } }),
  ];
  const forms = await serving({
    form: { info: { title: "Tasting" }, publishSettings: { publishState: {} }, items },
  });
  expect(await forms.call("get_form", { formId })).toMatchObject({
    title: "Tasting",
    published: false,
    items: [
      {
        kind: "question",
        questions: [
          {
            type: "RADIO",
            required: true,
            options: { length: 200 },
            allowsOther: true,
            points: 2,
            correctAnswers: ["1"],
          },
        ],
      },
      { title: expect.stringMatching(/x…\[cut]$/), questions: [{ type: "SCALE", low: 0, high: 5 }] },
    ],
    truncated: ["items[].questions[].options[]", "items[].title"],
  });
});

test("answers are labelled by question, in the form's order", async () => {
  const file = { fileId: "d1", fileName: "März.pdf" };
  const answers = {
    gone: { fileUploadAnswers: { answers: [file] } },
    g1: said("Good"),
    a: { ...said("Dark"), grade: {} },
  };
  const forms = await serving({
    form: { items: [question("a", "Roast?"), question("skipped", "Why?"), grid("Rate", ["g1"])] },
    responses: [{ responseId: "r1", formId, respondentEmail: "z@example.com", answers }],
  });
  const response = {
    responseId: "r1",
    respondentEmail: "z@example.com",
    answers: [
      { questionId: "a", question: "Roast?", values: ["Dark"], score: 0, correct: false },
      { questionId: "g1", question: "Rate [Row g1]", values: ["Good"] },
      { questionId: "gone", files: [file] },
    ],
  };
  expect(await forms.call("list_responses", { formId })).toEqual({
    items: [response],
    page: { hasMore: false },
  });
  expect(await forms.call("get_response", { formId, responseId: "r1" })).toEqual(response);
});

test("omitted answers are named whatever fields says, and can then be read in full", async () => {
  const value = "x".repeat(3000);
  const answers = Object.fromEntries([..."abcdefghi"].map((id) => [id, said(value)]));
  const forms = await serving({ form: {}, responses: [{ responseId: "r1", answers }] });
  const one = { formId, responseId: "r1" };
  expect(await forms.call("list_responses", { formId, fields: ["responseId"] })).toMatchObject({
    items: [{ responseId: "r1", omittedQuestionIds: ["h", "i"] }],
    truncated: ["items[].answers[].values[]", "items[].answers[]"],
  });
  expect(await forms.call("get_response", { ...one, maxBytes: 25_000, fields: ["responseId"] })).toEqual({
    responseId: "r1",
    omittedQuestionIds: ["i"],
    truncated: ["answers[]"],
  });
  expect((await forms.call("get_response", { ...one, questionIds: ["i"] })).answers).toEqual([
    { questionId: "i", values: [value] },
  ]);
});

test("bad arguments fail before a token is asked for", async () => {
  const forms = await start();
  const path = "/forms/f1/responses";
  for (const [tool, args] of [
    ["get_form", { formId, raw: true }],
    ["get_form", { formId, fields: ["nothing"] }],
    ["list_responses", { formId, submittedAfter: "2027-02-30T00:00:00Z" }],
    ["list_responses", { formId, submittedAfter: "2027-03-01T00:00:00Z OR x" }],
    ["forms_api_read", { path: "/v1/forms/f1" }],
    ...[{ pageToken: "p" }, { pageSize: 0 }, { pageSize: 5001 }, { pageSize: 1.5 }].map((query) => [
      "forms_api_read",
      { path, query },
    ]),
  ])
    expect((await forms.failure(tool, args)).code, JSON.stringify(args)).toBe("invalid_args");
  expect(forms.mints).toEqual([]);
});

test("Google's mask keeps the paging token", async () => {
  const forms = await start();
  await forms.call("forms_api_read", {
    path: "/forms/f1/responses",
    query: { fields: "responses(responseId)", pageSize: 5000 },
  });
  expect(forms.vendor.last.query.get("fields")).toBe("responses(responseId),nextPageToken");
});

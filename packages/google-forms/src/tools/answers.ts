import { listIn } from "@connecta/google-auth/tools";
import { isObject, textAt, valueAt } from "@connecta/kit";
import { takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import { questionsOf } from "./items.ts";
import { type Cut, clip, count, flag, text, texts, under } from "./shapes.ts";

const MAX_LABEL = 300;

const answer = z.object({
  questionId: z.string(),
  question: text,
  values: texts,
  files: z.array(z.object({ fileId: text, fileName: text, mimeType: text })).optional(),
  score: count,
  correct: flag,
});

export const formResponse = z.object({
  responseId: text,
  createTime: text,
  lastSubmittedTime: text,
  respondentEmail: text,
  totalScore: count,
  answers: z.array(answer),
  omittedQuestionIds: texts,
});

/** Each question's title by its id, in the form's order. A grid's row reads `Title [Row]`. */
export type Labels = Map<string, string>;

export function labelsOf(form: unknown): Labels {
  return new Map(
    listIn(form, "items").flatMap((item) =>
      questionsOf(item).map((question): [string, string] => {
        const row = textAt(question, "rowQuestion.title");
        const label = [textAt(item, "title"), row && `[${row}]`].filter(Boolean).join(" ");
        return [textAt(question, "questionId") ?? "", label];
      }),
    ),
  );
}

interface Bounds {
  maxChars: number;
  maxBytes: number;
  only?: readonly string[];
}

function answerOf(
  id: string,
  source: unknown,
  labels: Labels,
  maxChars: number,
  cut: Cut,
): z.output<typeof answer> {
  const values = listIn(source, "textAnswers.answers").map((entry) =>
    clip(textAt(entry, "value") ?? "", maxChars, "values[]", cut),
  );
  const files = listIn(source, "fileUploadAnswers.answers");
  const grade = valueAt(source, "grade");
  return answer.parse({
    questionId: id,
    question: clip(labels.get(id), MAX_LABEL, "question", cut),
    values: values.length > 0 ? values : undefined,
    files: files.length > 0 ? files : undefined,
    // Google leaves zero and false out.
    score: grade && (valueAt(grade, "score") ?? 0),
    correct: grade && valueAt(grade, "correct") === true,
  });
}

/** A response with its answers in the form's order, and then those to deleted questions. */
export function responseOf(
  source: unknown,
  labels: Labels,
  { maxChars, maxBytes, only }: Bounds,
  cut: Cut,
): z.output<typeof formResponse> {
  const given = valueAt(source, "answers");
  const byId = new Map(Object.entries(isObject(given) ? given : {}));
  const ids = [...new Set([...labels.keys(), ...[...byId.keys()].sort()])].filter(
    (id) => byId.has(id) && (only?.includes(id) ?? true),
  );
  const cuts = ids.map((): string[] => []);
  const all = ids.map((id, index) =>
    answerOf(
      id,
      byId.get(id),
      labels,
      maxChars,
      under("answers[].", (path) => cuts[index]?.push(path)),
    ),
  );
  const { items, next } = takeWithin(all, 0, { maxBytes });
  for (const path of cuts.slice(0, next).flat()) cut(path);
  if (next !== undefined) cut("answers[]");
  const omittedQuestionIds = next === undefined ? undefined : ids.slice(next);
  return formResponse.parse({ ...(source as object), answers: items, omittedQuestionIds });
}

import { listIn } from "@connecta/google-auth/tools";
import { textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { type Cut, clip, count, first, flag, text, texts, under } from "./shapes.ts";

const MAX_TEXT = 4000;
const MAX_OPTION_TEXT = 500;
const MAX_OPTIONS = 200;

const question = z.object({
  questionId: text,
  type: text,
  row: text,
  required: flag,
  options: texts,
  allowsOther: flag,
  low: count,
  high: count,
  lowLabel: text,
  highLabel: text,
  points: count,
  correctAnswers: texts,
});

export const formItem = z.object({
  index: z.int(),
  itemId: text,
  kind: text,
  title: text,
  description: text,
  url: text,
  columns: texts,
  questionsFrom: z.int().optional(),
  questions: z.array(question).optional(),
});

export type FormItem = z.output<typeof formItem>;

const KINDS = {
  questionItem: "question",
  questionGroupItem: "grid",
  pageBreakItem: "section",
  textItem: "text",
  imageItem: "image",
  videoItem: "video",
};

const TYPES = {
  "textQuestion.paragraph": "PARAGRAPH",
  textQuestion: "TEXT",
  scaleQuestion: "SCALE",
  ratingQuestion: "RATING",
  dateQuestion: "DATE",
  "timeQuestion.duration": "DURATION",
  timeQuestion: "TIME",
  fileUploadQuestion: "FILE_UPLOAD",
};

function nameOf(value: unknown, names: Record<string, string>): string | undefined {
  return Object.entries(names).find(([path]) => valueAt(value, path))?.[1];
}

export function questionsOf(item: unknown): unknown[] {
  const single = valueAt(item, "questionItem.question");
  return single ? [single] : listIn(item, "questionGroupItem.questions");
}

function valuesOf(entries: unknown[], path: string, cut: Cut): string[] | undefined {
  const values = entries.flatMap((entry) => textAt(entry, "value") ?? []);
  return first(values, MAX_OPTIONS, path, cut)?.map(
    (value) => clip(value, MAX_OPTION_TEXT, `${path}[]`, cut) ?? "",
  );
}

function questionOf(source: unknown, gridType: string | undefined, cut: Cut): z.output<typeof question> {
  const at = (path: string): unknown => valueAt(source, path);
  const label = (path: string, name: string): unknown =>
    clip(textAt(source, path), MAX_OPTION_TEXT, name, cut);
  const options = listIn(source, "choiceQuestion.options");
  return question.parse({
    questionId: at("questionId"),
    type: at("choiceQuestion.type") ?? gridType ?? nameOf(source, TYPES),
    row: label("rowQuestion.title", "row"),
    required: at("required"),
    options: valuesOf(options, "options", cut),
    allowsOther: options.some((option) => valueAt(option, "isOther")) || undefined,
    // Google leaves a zero out.
    low: at("scaleQuestion") && (at("scaleQuestion.low") ?? 0),
    high: at("scaleQuestion.high") ?? at("ratingQuestion.ratingScaleLevel"),
    lowLabel: label("scaleQuestion.lowLabel", "lowLabel"),
    highLabel: label("scaleQuestion.highLabel", "highLabel"),
    points: at("grading.pointValue"),
    correctAnswers: valuesOf(listIn(source, "grading.correctAnswers.answers"), "correctAnswers", cut),
  });
}

/** The least that a page can hold: an item, with one of its questions. */
export interface Unit {
  item: FormItem;
  question?: z.output<typeof question>;
  /** The question's place in its item. */
  place: number;
  cuts: string[];
}

export function unitsOf(source: unknown, index: number): Unit[] {
  const cuts: string[] = [];
  const cut = under("items[].", (path) => cuts.push(path));
  const long = (path: string, name: string): string | undefined =>
    clip(textAt(source, path), MAX_TEXT, name, cut);
  const item: FormItem = {
    index,
    itemId: textAt(source, "itemId"),
    kind: nameOf(source, KINDS),
    title: long("title", "title"),
    description: long("description", "description"),
    url: long("videoItem.video.youtubeUri", "url") ?? long("imageItem.image.sourceUri", "url"),
    columns: valuesOf(listIn(source, "questionGroupItem.grid.columns.options"), "columns", cut),
  };
  const gridType = textAt(source, "questionGroupItem.grid.columns.type");
  const units = questionsOf(source).map((entry, place): Unit => {
    const own = [...cuts];
    const ownCut = under("items[].questions[].", (path) => own.push(path));
    return { item, question: questionOf(entry, gridType, ownCut), place, cuts: own };
  });
  return units.length > 0 ? units : [{ item, place: 0, cuts }];
}

import { stemmer } from "stemmer";

export type Action = "list" | "get" | "create" | "update" | "delete";

const FILLER = new Set(
  "a about an and any are as at be been by can could did do does for from has have how i in into is it its me my of on one or our please should so some that the their them there these this those to us want was we were will with would you your".split(
    " ",
  ),
);

const ACTION_WORDS: Record<Action, string> = {
  list: "list all every which recent latest many browse enumerate",
  get: "get retrieve fetch show read view see look lookup check what who details info find",
  create: "create add new make register open start post issue record",
  update: "update change edit modify set rename patch replace put fix",
  delete: "delete del remove destroy drop erase",
};

const ACTIONS = new Map(
  Object.entries(ACTION_WORDS).flatMap(([action, words]) =>
    words.split(" ").map((word) => [word, action as Action]),
  ),
);

/** The lower-case words of prose, camelCase, snake_case or a path. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z]{2,})([A-Z][a-z]{2})/g, "$1 $2");
  return (
    spaced
      .toLowerCase()
      .replace(/['’]s\b/g, "")
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

export function actionOf(word: string): Action | undefined {
  return ACTIONS.get(word);
}

export function stem(word: string): string {
  return stemmer(word);
}

export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isFiller(word))
    .map(stem);
}

import { setOf } from "./words.ts";

/** What a call does. `other` is an action with a verb of its own, such as capture or merge. */
export const ACTIONS = ["list", "get", "create", "update", "delete", "other"] as const;
export type Action = (typeof ACTIONS)[number];

/** How well each kind of call answers a request, from -1 to 1. */
export type Intent = Readonly<Record<Action, number>>;

export interface Verb {
  intent: Intent;
  /** Set for a verb that says no more than its action, and so is hardly a search term. */
  plain?: Action;
}

const intent = (
  list: number,
  get: number,
  create: number,
  update: number,
  remove: number,
  other: number,
): Intent => ({
  list,
  get,
  create,
  update,
  delete: remove,
  other,
});

export const QUESTION: Intent = intent(1, 0.9, -1, -1, -1, -1);
/** Bare nouns are mostly a wish to see something. */
export const UNSTATED: Intent = intent(0.6, 0.5, 0.1, 0, -0.3, 0.1);
/** An order whose verb is not known here. */
export const ORDER: Intent = intent(-0.4, -0.4, 0.6, 0.6, 0, 0.8);
/** "Open issues" and "refund charges": the first word may be a verb or not. */
export const UNSURE: Intent = intent(0.6, 0.3, 0.5, 0.3, 0, 0.5);

const GROUPS: [words: string, intent: Intent, plain?: Action][] = [
  ["list browse enumerate", intent(1, 0.3, -1, -1, -1, -1), "list"],
  ["search find locate", intent(1, 0.6, -1, -1, -1, -1), "list"],
  [
    "get show view see fetch retrieve display read lookup look tell inspect describe summarize summarise",
    QUESTION,
    "get",
  ],
  ["check pull review count", intent(0.9, 0.9, -0.3, -0.5, -1, -0.3)],
  ["download export preview compare query", intent(0.6, 0.9, 0, -0.5, -1, 0.5)],
  ["create new generate setup", intent(-1, -1, 1, 0.1, -1, 0.2), "create"],
  ["add insert", intent(-1, -1, 1, 0.5, -1, 0.5), "create"],
  ["make put", intent(-1, -1, 1, 0.6, -1, 0.4), "create"],
  ["open", intent(0.3, 0.9, 0.6, 0, -1, 0)],
  [
    `start begin build take hold leave resend register record issue schedule book log post submit upload invite draft compose give grant send
    publish charge refund append signup enroll enter file comment reply share copy duplicate clone transfer pay
    payout buy order request run trigger deploy redeploy import attach link connect assign tag checkin block email`,
    intent(-0.8, -0.8, 0.9, 0.4, -1, 0.8),
  ],
  [
    "update change edit modify fix patch correct adjust amend alter",
    intent(-1, -1, 0, 1, -0.5, 0.4),
    "update",
  ],
  ["set", intent(-1, -1, 0.7, 1, -1, 0.4), "update"],
  ["write save store fill", intent(-1, -1, 0.8, 0.9, -1, 0.6)],
  [
    `rename move replace mark turn switch toggle enable disable activate deactivate close reopen resolve reschedule
    postpone push shift bump upgrade downgrade extend increase decrease raise lower pause resume accept decline approve reject merge
    format sort reorder restore rollback revert promote rotate renew verify confirm apply archive retry reset`,
    intent(-0.8, -0.8, 0.3, 0.9, -0.2, 0.9),
  ],
  ["delete del remove destroy erase drop", intent(-1, -1, -1, 0, 1, 0.2), "delete"],
  [
    "cancel stop abort terminate kill disconnect end clear wipe empty purge flush revoke trash discard void undo detach unassign unshare unsubscribe",
    intent(-1, -1, -0.3, 0.3, 0.9, 0.9),
  ],
];

const VERBS = new Map<string, Verb>(
  GROUPS.flatMap(([words, intent, plain]) => {
    const verb = { intent, plain };
    return words.split(/\s+/).map((word) => [word, verb] as const);
  }),
);

/** Verbs that as often begin a noun phrase: "draft invoices", "log drains", "open issues". */
export const ALSO_NOUNS =
  setOf(`archive block book charge check checkin comment deploy download draft duplicate email
  empty export file grant import invite issue link log open order pay payout preview pull query record refund
  reply request review rollback run schedule share signup store tag transfer trash trigger upload void`);

/** Verbs of like meaning give the same object. */
export const verbOf = (word: string | undefined): Verb | undefined => VERBS.get(word ?? "");

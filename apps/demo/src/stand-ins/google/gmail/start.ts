import * as z from "zod";
import { ok, type Reply } from "../../reply.ts";
import { USER } from "../account.ts";
import { type GoogleCall, pageOf, Refusal } from "../route.ts";
import { type GoogleStandIn, serveGoogle } from "../serve-google.ts";
import { headerOf, type Message, partOf, startingMail, textOf } from "./mailbox.ts";

const ME = "/gmail/v1/users/me";
const LABELS = ["INBOX", "UNREAD", "SENT", "DRAFT"];
const draftBody = z.object({ message: z.object({ raw: z.string(), threadId: z.string().optional() }) });

function matches({ payload, labelIds }: Message, q: unknown): boolean {
  const terms = String(q ?? "")
    .toLowerCase()
    .matchAll(/(?:(\w+):)?(?:"([^"]*)"|(\S+))/g);
  return [...terms].every(([, operator, phrase, word = phrase ?? ""]) => {
    const has = (name: string): boolean => headerOf(payload, name).toLowerCase().includes(word);
    if (operator === undefined)
      return has("from") || has("subject") || textOf(payload).toLowerCase().includes(word);
    if (["from", "to", "subject"].includes(operator)) return has(operator);
    if (["is", "in", "label"].includes(operator)) return labelIds.includes(word.toUpperCase());
    throw new Refusal(
      400,
      "badRequest",
      "The demo's stand-in searches by words, from:, to:, subject:, is:, in: and label:.",
    );
  });
}

function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new Refusal(404, "notFound", "The demo's mailbox has no such item.");
  return item;
}

function listed(key: string, ids: string[], { query }: GoogleCall): Reply {
  const { items, nextPageToken } = pageOf([...new Set(ids.toReversed())], query.pageToken, query.maxResults);
  return ok({ [key]: items.map((id) => ({ id })), nextPageToken });
}

/** The shop's mailbox. */
export function startGmail(): Promise<GoogleStandIn> {
  const mail = startingMail();
  const drafts = new Map<string, Message>();
  let saves = 0;
  const all = (): Message[] => [...mail, ...drafts.values()];
  const search = ({ query }: GoogleCall): Message[] => all().filter((message) => matches(message, query.q));

  function save(id: string, { body }: GoogleCall): Reply {
    const { raw, threadId = `t-${id}` } = draftBody.parse(body).message;
    const payload = partOf(Buffer.from(raw, "base64url").toString());
    const ids = { id: `saved${++saves}`, threadId, labelIds: ["DRAFT"] };
    drafts.set(id, {
      ...ids,
      internalDate: String(Date.now()),
      snippet: textOf(payload).slice(0, 200),
      payload,
    });
    return ok({ id, message: ids });
  }

  return serveGoogle({
    [`GET ${ME}/profile`]: () => ok({ emailAddress: USER.emailAddress, messagesTotal: all().length }),
    [`GET ${ME}/labels`]: () => ok({ labels: LABELS.map((id) => ({ id, name: id, type: "system" })) }),
    [`GET ${ME}/threads`]: (call) =>
      listed(
        "threads",
        search(call).map(({ threadId }) => threadId),
        call,
      ),
    [`GET ${ME}/threads/{id}`]: ({ params: { id } }) => {
      const messages = all().filter(({ threadId }) => threadId === id);
      return ok({ id: found(messages[0]).threadId, historyId: String(saves + 1), messages });
    },
    [`GET ${ME}/messages`]: (call) =>
      listed(
        "messages",
        search(call).map(({ id }) => id),
        call,
      ),
    [`GET ${ME}/messages/{id}`]: ({ params }) => ok(found(all().find(({ id }) => id === params.id))),
    [`GET ${ME}/drafts`]: (call) =>
      listed(
        "drafts",
        [...drafts].filter(([, draft]) => matches(draft, call.query.q)).map(([id]) => id),
        call,
      ),
    [`GET ${ME}/drafts/{id}`]: ({ params: { id = "" } }) => ok({ id, message: found(drafts.get(id)) }),
    [`POST ${ME}/drafts`]: (call) => save(`r${drafts.size + 1}`, call),
    [`PUT ${ME}/drafts/{id}`]: (call) =>
      save(found([...drafts.keys()].find((id) => id === call.params.id)), call),
  });
}

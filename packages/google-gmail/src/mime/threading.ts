import { invalidArgs, REDACTED } from "@connecta/kit";
import { headersOf, type Part } from "./parts.ts";

export interface Threading {
  inReplyTo?: string;
  references?: string;
}

const MAX_LENGTH = 16_384;
/** A header folds only at a space, and a line holds 998 characters with the header's name. */
const MAX_UNBROKEN = 980;
const WORDS = "[\\w!#$%&'*+/=?^`{|}~. \\t-]";
const ID = new RegExp(`<(?![ \\t]*@)${WORDS}+@(?![ \\t]*>)${WORDS}+>`, "g");
const BETWEEN_IDS = new RegExp(`^(?:${WORDS}|,)*$`);
const CLOSERS: Record<string, string> = { '"': '"', "[": "]", "(": ")" };

/** The header with each comment as a space, and each quoted string or literal as a letter. Undefined if one is left open. */
function skeletonOf(header: string): string | undefined {
  let skeleton = "";
  const open: string[] = [];
  for (const [token] of header.matchAll(/\\.|./g)) {
    const closer = open.at(-1);
    if (closer === undefined) {
      const opened = CLOSERS[token];
      if (opened !== undefined) open.push(opened);
      skeleton += opened === undefined ? token : token === "(" ? " " : "x";
    } else if (token === closer) open.pop();
    else if (token === "(" && closer === ")") open.push(closer);
  }
  return open.length === 0 ? skeleton : undefined;
}

/** How many ids a header holds, by RFC 5322 with its obsolete forms. Undefined if it is damaged. */
function countIds(header: string, single: boolean): number | undefined {
  if (header.length > MAX_LENGTH || /[^\t -~]/.test(header) || header.includes(REDACTED)) return undefined;
  if (header.split(/ (?=\S)/).some((word) => word.length > MAX_UNBROKEN)) return undefined;
  const between = skeletonOf(header)?.split(ID);
  if (between === undefined) return undefined;
  const rest = between.join("");
  return (single ? between.length === 2 && rest.trim() === "" : BETWEEN_IDS.test(rest))
    ? between.length - 1
    : undefined;
}

/** A header that an outsider wrote, fit to be copied as it is. */
function copied(payload: Part | undefined, name: string): string | undefined {
  const [first, ...more] = headersOf(payload, name);
  if (first === undefined) return undefined;
  const header = first.replace(/\r\n(?=[ \t])/g, "");
  if (more.some((other) => other !== first) || countIds(header, name === "Message-ID") === undefined) {
    throw invalidArgs(
      `The ${name} header to be copied is damaged, withheld, too long or not plain ASCII, so nothing was saved. Create a new draft without replyToMessageId.`,
    );
  }
  return header.trim() || undefined;
}

/** The headers of a reply to this message (RFC 5322, 3.6.4). */
export function replyThreading(parent: Part | undefined): Threading {
  const inReplyTo = copied(parent, "Message-ID");
  let earlier = copied(parent, "References");
  if (earlier === undefined) {
    const answered = copied(parent, "In-Reply-To");
    if (answered !== undefined && countIds(answered, false) === 1) earlier = answered;
  }
  return { inReplyTo, references: [earlier, inReplyTo].filter(Boolean).join(" ") || undefined };
}

export function keptThreading(draft: Part | undefined): Threading {
  return { inReplyTo: copied(draft, "In-Reply-To"), references: copied(draft, "References") };
}

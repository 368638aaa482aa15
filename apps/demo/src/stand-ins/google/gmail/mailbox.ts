import { HOUR_MS } from "../../time.ts";
import { USER } from "../account.ts";

export type Part = {
  partId: string;
  mimeType: string;
  filename: string;
  headers: { name: string; value: string }[];
  body: { size: number; data?: string };
  parts?: Part[];
};
export type Message = {
  id: string;
  threadId: string;
  labelIds: string[];
  internalDate: string;
  snippet: string;
  payload: Part;
};

export const headerOf = ({ headers }: Pick<Part, "headers">, wanted: string): string =>
  headers.find(({ name }) => name.toLowerCase() === wanted)?.value ?? "";

/** Takes apart the MIME that the provider writes, as Gmail would. */
export function partOf(mime: string, partId = ""): Part {
  const [top = "", ...rest] = mime.split("\r\n\r\n");
  const content = rest.join("\r\n\r\n");
  const lines = top.replace(/\r\n(?=\s)/g, "").matchAll(/^([\w-]+): (.*)$/gm);
  const headers = Array.from(lines, ([, name = "", value = ""]) => ({ name, value }));
  const field = (name: string): string => headerOf({ headers }, name);
  const names = field("content-disposition").matchAll(/filename(?:="(.*)"|\*\d+\*=(?:UTF-8'')?([^;]*))/g);
  const filename = Array.from(names, ([, plain, piece = ""]) => plain ?? decodeURIComponent(piece)).join("");
  const part = { partId, mimeType: field("content-type").split(";")[0] || "text/plain", filename, headers };
  const boundary = /boundary="(.*)"/.exec(field("content-type"))?.[1];
  if (boundary !== undefined) {
    const inner = content.split(`--${boundary}`).slice(1, -1);
    return {
      ...part,
      body: { size: 0 },
      parts: inner.map((one, index) => partOf(one.trimStart(), `${partId && `${partId}.`}${index}`)),
    };
  }
  const bytes = Buffer.from(content, field("content-transfer-encoding") === "base64" ? "base64" : "utf8");
  return { ...part, body: { size: bytes.length, data: bytes.toString("base64url") } };
}

export const textOf = ({ parts, body }: Part): string =>
  parts?.[0] ? textOf(parts[0]) : Buffer.from(body.data ?? "", "base64url").toString();

const MAIL = [
  [
    "t1",
    "Ben Whitlock <ben.whitlock@example.com>",
    "Whole bean or ground?",
    "Can my club bags come ground for pour-over?",
  ],
  ["t1", USER.emailAddress, "Re: Whole bean or ground?", "They can, starting with your next box."],
  [
    "t2",
    "Café Papillon <orders@papillon.example.com>",
    "Wholesale order",
    "Could we double our House Blend next month?",
  ],
  [
    "t3",
    "Zoë Lindqvist <zoe.lindqvist@example.com>",
    "Torn bag",
    "My Ethiopia Guji arrived torn. Could you refund it?",
  ],
] as const;

export function startingMail(): Message[] {
  return MAIL.map(([threadId, from, subject, snippet], index) => {
    const sent = from === USER.emailAddress;
    const to = sent ? MAIL[0][1] : USER.emailAddress;
    return {
      id: `m${index + 1}`,
      threadId,
      labelIds: sent ? ["SENT"] : threadId === "t1" ? ["INBOX"] : ["INBOX", "UNREAD"],
      internalDate: String(Date.now() - (MAIL.length - index) * HOUR_MS),
      snippet,
      payload: partOf(
        `From: ${from}\r\nTo: ${to}\r\nSubject: ${subject}\r\nMessage-ID: <${index}@example.com>\r\n\r\n${snippet}`,
      ),
    };
  });
}

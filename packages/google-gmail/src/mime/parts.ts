import { loose } from "@connecta/kit";
import * as z from "zod";

// Gmail has parsed the MIME tree already, and keeps large parts behind ids. A MIME parser would need all of the raw message.

const text = loose(z.string());

export interface Part {
  partId?: string;
  mimeType?: string;
  filename?: string;
  headers?: { name?: string; value?: string }[];
  body?: { attachmentId?: string; data?: string; size?: number };
  parts?: Part[];
}

// Nothing here fails: whatever has the wrong shape is left out, and the rest is still read.
const part: z.ZodType<Part> = z.lazy(() =>
  z
    .object({
      partId: text,
      mimeType: text,
      filename: text,
      headers: loose(z.array(z.object({ name: text, value: text }).catch({}))),
      body: loose(z.object({ attachmentId: text, data: text, size: loose(z.number()) })),
      parts: loose(z.array(part)),
    })
    .catch({}),
);

const message = z
  .object({
    id: text,
    threadId: text,
    labelIds: loose(z.array(z.string())),
    snippet: text,
    internalDate: text,
    payload: part.optional(),
  })
  .catch({});

export type Message = z.output<typeof message>;

export const toMessage = (value: unknown): Message => message.parse(value);

export function headersOf(part: Part | undefined, wanted: string): string[] {
  const lower = wanted.toLowerCase();
  return (part?.headers ?? [])
    .filter(({ name }) => name?.toLowerCase() === lower)
    .map(({ value }) => value ?? "");
}

export const headerOf = (part: Part | undefined, name: string): string | undefined =>
  headersOf(part, name)[0];

export const typeOf = (part: Part): string => part.mimeType?.toLowerCase() ?? "";

export function charsetOf(part: Part | undefined): string | undefined {
  return /;\s*charset\s*=\s*["']?([^"';\s]{1,40})/i.exec(headerOf(part, "Content-Type") ?? "")?.[1];
}

export const hasContent = ({ body }: Part): boolean =>
  Boolean(body?.data || body?.attachmentId || body?.size);

/** The parts that hold content. An attached message counts as one when Gmail offers it whole. */
export function leavesOf(part: Part): Part[] {
  const whole = !typeOf(part).startsWith("multipart/") && hasContent(part);
  return part.parts?.length && !whole ? part.parts.flatMap(leavesOf) : [part];
}

/** Whether a part is the message's own words rather than something that it carries. */
export function isBodyText(part: Part): boolean {
  return (
    /^text\/(?:plain|html)$/.test(typeOf(part)) &&
    !part.filename &&
    !/^\s*attachment/i.test(headerOf(part, "Content-Disposition") ?? "")
  );
}

export function attachmentsOf(payload: Part): Part[] {
  return leavesOf(payload).filter((leaf) => !isBodyText(leaf) && (hasContent(leaf) || leaf.filename));
}

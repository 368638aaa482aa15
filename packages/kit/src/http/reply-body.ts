import type { Contract } from "../operations/format.ts";
import { REDACTED, type Scrub } from "../safety/scrub.ts";
import { toBase64, toBinaryString, toText } from "../values/bytes.ts";
import { parseJson } from "../values/json.ts";
import { shorten } from "../values/text.ts";
import { covers, isJson, isJsonLines, isText, mediaOf } from "./media.ts";
import type { InboundResponse } from "./sender.ts";

/** A reply that is not JSON, as the caller gets it. */
export interface FileReply {
  contentType: string;
  bytes: number;
  text?: string;
  base64?: string;
}

/** A problem completes the sentence "The vendor …". */
export type Decoded = { data: unknown; problem?: undefined } | { problem: string };

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function readLines({ body, stopped }: InboundResponse): unknown[] {
  const lines = toText(body).split("\n");
  // Collecting can stop in the middle of a row; only complete rows are returned.
  if (stopped !== undefined) lines.pop();
  return lines.filter((line) => line.trim() !== "").map((line) => parseJson(line));
}

export function readFileReply(body: Uint8Array, media: string, scrub: Scrub): FileReply {
  const file = { contentType: media || "application/octet-stream", bytes: body.length };
  if (isText(media) || isJson(media)) {
    try {
      return { ...file, text: strictUtf8.decode(body) };
    } catch {
      // Text in another encoding is returned as its bytes.
    }
  }
  // Bytes cannot be edited without breaking the file, so one that holds a secret is withheld whole.
  const views = [toBinaryString(body), toText(body)];
  return { ...file, base64: views.every((view) => scrub(view) === view) ? toBase64(body) : REDACTED };
}

/** Reads a successful reply. JSON is always read; other media only where the operation declares them. */
export function decodeReply(response: InboundResponse, contract: Contract, scrub: Scrub): Decoded {
  const media = mediaOf(response.headers["content-type"]);
  const declared = (): boolean => Object.keys(contract.reply ?? {}).some((type) => covers(type, media));
  try {
    // A range such as */* promises no rows: a stored file of this type is returned as a file.
    if (isJsonLines(media) && Object.keys(contract.reply ?? {}).some((type) => mediaOf(type) === media))
      return { data: readLines(response) };
    if (response.body.length === 0 && (isJson(media) || !declared())) {
      const allowed = response.status === 204 || contract.emptyReply || contract.reply === undefined;
      return allowed
        ? { data: null }
        : { problem: "returned an empty reply where one with content is declared" };
    }
    if (isJson(media) || (media === "" && !declared())) return { data: parseJson(toText(response.body)) };
  } catch {
    return { problem: "returned malformed JSON" };
  }
  if (declared()) return { data: readFileReply(response.body, media, scrub) };
  return { problem: `returned ${shorten(scrub(media), 60)}, which this operation does not declare` };
}

/** Undefined when the body is not JSON. Text and HTML are never quoted. */
export function jsonIn({ body }: InboundResponse): unknown {
  try {
    return parseJson(toText(body));
  } catch {
    return undefined;
  }
}

import { fromBase64 } from "@connecta/kit";

interface Salvaged<Value> {
  value: Value;
  damaged: boolean;
}

/** Decodes base64 text, up to the first character that cannot belong to it. */
function salvage<Value>(text: string, decode: (base64: string) => Value): Salvaged<Value> {
  try {
    return { value: decode(text), damaged: false };
  } catch {
    const [valid = ""] = text.replace(/\s/g, "").split(/[^\w+/-]/, 1);
    return { value: decode(valid.length % 4 === 1 ? valid.slice(0, -1) : valid), damaged: true };
  }
}

export const salvageBytes = (text: string): Salvaged<Uint8Array> => salvage(text, fromBase64);

/** As one character for each byte, which can be searched like text. */
export const salvageBinary = (text: string): Salvaged<string> =>
  salvage(text, (base64) => atob(base64.replaceAll("-", "+").replaceAll("_", "/")));

function decodeAs(charset: string, bytes: Uint8Array, fatal: boolean): string | undefined {
  try {
    const decoder = new TextDecoder(charset, { fatal });
    // Streamed, because some Node releases otherwise read windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Text in its declared charset, with a notice if that could not be trusted. */
export function decodeText(bytes: Uint8Array, declared = "utf-8"): { text: string; notice?: string } {
  const utf8 = decodeAs("utf-8", bytes, true);
  // Mail is often UTF-8 under an older label, and other charsets are almost never valid UTF-8 by chance.
  if (utf8 !== undefined && utf8.length < bytes.length && !/^utf-?16/i.test(declared)) return { text: utf8 };
  const bigEndian = /^utf-16$/i.test(declared) && bytes[0] === 0xfe && bytes[1] === 0xff;
  const charset = bigEndian ? "utf-16be" : declared;
  const exact = decodeAs(charset, bytes, true);
  if (exact !== undefined) return { text: exact };
  const lossy = decodeAs(charset, bytes, false);
  if (lossy !== undefined)
    return { text: lossy, notice: `Some bytes are not valid ${charset}, and show as \uFFFD.` };
  return {
    text: utf8 ?? decodeAs("windows-1252", bytes, false) ?? "",
    notice: `The charset is unknown, so the text was read as ${utf8 === undefined ? "windows-1252" : "UTF-8"}.`,
  };
}

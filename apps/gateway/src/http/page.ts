import { toBase64, toBytes } from "@connecta/kit";
import { sha256 } from "@noble/hashes/sha2.js";
import { STYLE } from "./page-style.ts";

const POLICY = `default-src 'none'; style-src 'sha256-${toBase64(sha256(toBytes(STYLE)))}'; base-uri 'none'; frame-ancestors 'none'`;

const HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  // These addresses hold secrets. With no-referrer, a browser would also leave the Origin out of our own forms.
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Markup that was written here. Anything else that is put into a page is text. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = Html | string | number | false | undefined | Part[];

function render(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(render).join("");
  return part === false || part === undefined
    ? ""
    : String(part).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((text, index) => text + render(parts[index])).join(""));
}

function headersWith(own: Record<string, string>, cookies: readonly string[]): [string, string][] {
  return [
    ...Object.entries({ ...HEADERS, ...own }),
    ...cookies.map((cookie): [string, string] => ["set-cookie", cookie]),
  ];
}

export function withHeaders(response: Response, headers: Record<string, string>): Response {
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
}

export function redirect(location: string, cookies: readonly string[] = []): Response {
  return new Response(null, { status: 303, headers: headersWith({ location }, cookies) });
}

interface PageOptions {
  status?: number;
  cookies?: readonly string[];
  /** Its form ends at another site. Browsers hold each redirect on the way to form-action, and we know only the first. */
  leaves?: boolean;
}

export function page(
  title: string,
  body: Html,
  { status = 200, cookies = [], leaves }: PageOptions = {},
): Response {
  const { source } = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Connecta</title>
<style>${new Html(STYLE)}</style>
<main><p class="brand">Connecta</p>${body}</main>
</html>
`;
  const own = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": leaves ? POLICY : `${POLICY}; form-action 'self'`,
  };
  return new Response(source, { status, headers: headersWith(own, cookies) });
}

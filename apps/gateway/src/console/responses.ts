import type { PlainResponse } from "../http/exchange.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy to make one, no text can become markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

export function respond(
  status: number,
  type: string,
  body: string,
  headers?: Record<string, string>,
): PlainResponse {
  return { status, headers: { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...headers }, body };
}

export function json(data: unknown, headers?: Record<string, string>): PlainResponse {
  return respond(200, "application/json", JSON.stringify({ data }), headers);
}

export function refusal(status: number, message: string, headers?: Record<string, string>): PlainResponse {
  return respond(status, "application/json", JSON.stringify({ error: { message } }), headers);
}

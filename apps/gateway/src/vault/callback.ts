import { clientMetadata } from "@connecta/kit/host";
import type { Gateway } from "../gateway.ts";
import type { Incoming, PlainResponse } from "../http/exchange.ts";
import { CALLBACK_PATH, METADATA_SUFFIX, redeemLink, redirectUriOf } from "./links.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  // The page's address holds the code.
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

function page(status: number, message: string, headers?: Record<string, string>): PlainResponse {
  const heading = status === 200 ? "Connected" : "Not connected";
  const text = message
    .replace(/[\p{Cc}\p{Cf}]/gu, " ")
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${heading} · Connecta</title>`;
  return {
    status,
    headers: { ...HEADERS, ...headers },
    body: `<!doctype html>\n<html lang="en">${head}<h1>${heading}</h1><p>${text}</p></html>\n`,
  };
}

/** For an authorization server to read. Any id has one, so it shows nobody which connectors there are. */
function metadataDocument({ settings: { publicUrl } }: Gateway, id: string): PlainResponse {
  if (publicUrl === undefined || !/^[\w-]{1,32}$/.test(id))
    return page(404, "There is nothing at this address.");
  const redirectUri = redirectUriOf(publicUrl, id);
  const document = { client_id: redirectUri + METADATA_SUFFIX, ...clientMetadata(redirectUri) };
  return {
    status: 200,
    headers: { ...HEADERS, "content-type": "application/json" },
    body: JSON.stringify(document),
  };
}

/** Answers `/oauth/callback/<connector>` with a page for the person who opened the link. */
export async function serveCallback(
  gateway: Gateway,
  { method, path, query = "" }: Pick<Incoming, "method" | "path" | "query">,
): Promise<PlainResponse> {
  if (!path.startsWith(CALLBACK_PATH)) return page(404, "There is nothing at this address.");
  if (method !== "GET") return page(405, "This address is for a browser to open.", { allow: "GET" });
  if (path.endsWith(METADATA_SUFFIX))
    return metadataDocument(gateway, path.slice(CALLBACK_PATH.length, -METADATA_SUFFIX.length));
  try {
    const { connected, message } = await redeemLink(
      gateway,
      path.slice(CALLBACK_PATH.length),
      new URLSearchParams(query),
    );
    return page(connected ? 200 : 400, message);
  } catch (error) {
    return page(503, gateway.explain(error, "The callback").message);
  }
}

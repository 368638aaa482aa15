import { clientMetadata, isConnectorId } from "@connecta/kit/host";
import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { html, page, withHeaders } from "../http/page.ts";
import { CALLBACK_PATH, METADATA_SUFFIX, redeemLink, redirectUriOf } from "./links.ts";

function outcomePage(status: number, message: string): Response {
  const heading = status === 200 ? "Connected" : "Not connected";
  // It can hold a vendor's words.
  const text = message.replace(/[\p{Cc}\p{Cf}]/gu, " ");
  return page(heading, html`<h1>${heading}</h1><p>${text}</p>`, { status });
}

/** For an authorization server to read. Any id has one, so it shows nobody which connectors there are. */
function metadataDocument({ settings: { publicUrl } }: Gateway, id: string): Response {
  if (publicUrl === undefined || !isConnectorId(id))
    return outcomePage(404, "There is nothing at this address.");
  const redirectUri = redirectUriOf(publicUrl, id);
  const document = { client_id: redirectUri + METADATA_SUFFIX, ...clientMetadata(redirectUri) };
  return Response.json(document, {
    headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" },
  });
}

/** Answers `/oauth/callback/<connector>` with a page for the person who opened the link. */
export async function serveCallback(
  gateway: Gateway,
  { method, path, query = "" }: Pick<Incoming, "method" | "path" | "query">,
): Promise<Response> {
  if (!path.startsWith(CALLBACK_PATH)) return outcomePage(404, "There is nothing at this address.");
  if (method !== "GET")
    return withHeaders(outcomePage(405, "This address is for a browser to open."), { allow: "GET" });
  if (path.endsWith(METADATA_SUFFIX))
    return metadataDocument(gateway, path.slice(CALLBACK_PATH.length, -METADATA_SUFFIX.length));
  try {
    const { connected, message } = await redeemLink(
      gateway,
      path.slice(CALLBACK_PATH.length),
      new URLSearchParams(query),
    );
    return outcomePage(connected ? 200 : 400, message);
  } catch (error) {
    return outcomePage(503, gateway.explain(error, "The callback").message);
  }
}

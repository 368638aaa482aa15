import type { Pool } from "../access/pool.ts";
import { type Html, html, page } from "../http/page.ts";
import { isLoopback } from "../secure-url.ts";
import type { Pending } from "./authorization-server.ts";
import type { Visitor } from "./browser.ts";

const MAX_LISTED = 8;

/** A caller's name without what only keeps it apart from others. */
const shownName = (name: string): string => name.split(":")[1] ?? name;

/** Where a code would go, as a person can judge it. */
export function destinationOf(redirectUri: string): { host: string; isLocal: boolean } {
  const url = new URL(redirectUri);
  const isApp = !url.protocol.startsWith("http");
  return {
    host: isApp ? `${url.protocol}//${url.hostname}` : url.hostname,
    isLocal: isApp || isLoopback(url),
  };
}

export function invitationPage(name: string): Response {
  return page(
    "Your invitation",
    html`<h1>You are invited</h1>
<p>Accepting signs this browser in as <strong>${shownName(name)}</strong>, so that you can connect your AI apps to your team's accounts.</p>
<p class="quiet">The link works once. Use the browser that your apps open.</p>
<form method="post"><button class="primary">Accept invitation</button></form>`,
  );
}

export function welcomePage(name: string, endpoint: string, cookie: string): Response {
  return page(
    "You are signed in",
    html`<h1>Welcome, ${shownName(name)}</h1>
<p>Add this address to your app as an MCP server or a custom connector.</p>
<code>${endpoint}</code>
<p class="quiet">The app will bring you back here to confirm.</p>`,
    { cookies: [cookie] },
  );
}

export function signInPage(
  { clientName }: Pending,
  company: { title: string; href: string } | undefined,
  problem?: string,
): Response {
  const viaCompany =
    company &&
    html`<a class="button primary" href="${company.href}">Continue with ${company.title}</a><p class="or quiet">or</p>`;
  return page(
    "Sign in",
    html`<h1>Sign in</h1>
<p>An app that calls itself <strong><bdi>${clientName}</bdi></strong> asks to connect. First, show who you are.</p>
${viaCompany}${problem !== undefined && html`<p class="warning" role="alert">${problem}</p>`}
<form method="post">
<label for="invitation">Invitation link</label>
<small>The person who runs this gateway can make you one.</small>
<input id="invitation" name="invitation" required autocomplete="off" autocapitalize="off" spellcheck="false">
<button name="action" value="accept" class="${company ? "" : "primary"}">Use invitation</button>
</form>`,
    { status: problem === undefined ? 200 : 400 },
  );
}

function reachOf({ connectors }: Pool): Html {
  const more = connectors.length - MAX_LISTED;
  const listed = connectors
    .slice(0, MAX_LISTED)
    .map(({ title, purpose }) => html`<li>${title}<small>${purpose}</small></li>`);
  return html`<ul>${listed}${more > 0 && html`<li>and ${more} more</li>`}${listed.length === 0 && html`<li>None yet</li>`}</ul>`;
}

export function consentPage(
  { clientName, publisher, redirectUri }: Pending,
  { caller }: Visitor,
  days: number,
): Response {
  const { host, isLocal } = destinationOf(redirectUri);
  const row = (term: string, detail: Html | string): Html =>
    html`<div><dt>${term}</dt><dd>${detail}</dd></div>`;
  const { readOnly } = caller.pool.settings;
  const warning = isLocal
    ? "This gives access to a program on your own device, and any program can use this name. Allow it only if you just started it."
    : `Allow it only if you just asked ${host} to connect.`;
  return page(
    "Allow access",
    html`<h1>Let <bdi>${clientName}</bdi> act for you?</h1>
<p class="quiet">${publisher === undefined ? "The app chose this name itself. No one has checked it." : html`This name is published by <strong>${publisher}</strong>.`}</p>
<form method="post">
<dl>
${row("Returns to", html`<strong>${host}</strong>`)}
${row("Acts as", html`${shownName(caller.name)} <button class="plain" name="action" value="sign-out">Sign out</button>`)}
${row("Accounts", reachOf(caller.pool))}
${row("Can", readOnly ? "Read only" : "Read and make changes, within your team's rules")}
${row("For", days === 1 ? "1 day" : `${days} days`)}
</dl>
<p class="warning">${warning}</p>
<div class="choices"><button name="action" value="deny">Deny</button><button class="primary" name="action" value="allow">Allow</button></div>
</form>`,
    { leaves: true },
  );
}

import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { redirect } from "../http/page.ts";
import { hashToken, newId } from "../keys.ts";
import { DAY_MS } from "../time.ts";
import { baseOf, PATHS, resourceOf } from "./addresses.ts";
import type { AuthorizationServer, Pending } from "./authorization-server.ts";
import { renewBrowser, signInBrowser, signOutBrowser, type Visitor, visitorOf } from "./browser.ts";
import { mayReturnTo } from "./client-metadata.ts";
import { CompanySignIn } from "./oidc.ts";
import { Refusal } from "./refusal.ts";
import type { SignInSettings } from "./settings.ts";
import { consentPage, destinationOf, invitationPage, signInPage, welcomePage } from "./views.ts";

const MAX_FORM_BYTES = 4096;
const SPENT_INVITATION = "This invitation has been used, has expired or was withdrawn. Ask for a new one.";

/** What a person does in a browser: accept an invitation, sign in, and consent. */
export class Visits {
  readonly #gateway: Gateway;
  readonly #settings: SignInSettings;
  readonly #company?: CompanySignIn;

  constructor(gateway: Gateway, settings: SignInSettings) {
    this.#gateway = gateway;
    this.#settings = settings;
    this.#company = settings.oidc && new CompanySignIn(gateway, settings.oidc);
  }

  /** Opening the link spends nothing, since mail scanners and chat previews open it too. */
  async invitation(incoming: Incoming, secret: string): Promise<Response> {
    if (incoming.method === "GET") {
      const invitation = await this.#gateway.store.findInvitation(hashToken(secret));
      if (invitation !== undefined) return invitationPage(invitation.person);
    } else {
      await this.#form(incoming);
      const accepted = await this.#accept(secret);
      if (accepted !== undefined)
        return welcomePage(accepted.name, resourceOf(this.#gateway.settings), accepted.cookie);
    }
    throw new Refusal(410, "This link no longer works", SPENT_INVITATION);
  }

  async console(): Promise<Response> {
    if (this.#company !== undefined && this.#settings.oidc?.operators.length)
      return this.#company.begin(PATHS.console);
    throw new Refusal(
      404,
      "Nothing is here",
      "Operators sign in to this gateway's console with a link from its command line.",
    );
  }

  async callback(incoming: Incoming): Promise<Response> {
    if (this.#company === undefined) throw Refusal.expired();
    const { claims, next } = await this.#company.finish(incoming);
    if (next === PATHS.console) return redirect(await this.#company.consoleLink(claims));
    return redirect(next, [await signInBrowser(this.#gateway, await this.#company.admit(claims))]);
  }

  /** Consent is asked every time: being signed in never gives a client anything by itself. */
  async consent(incoming: Incoming, id: string, server: AuthorizationServer): Promise<Response> {
    const gateway = this.#gateway;
    const here = PATHS.consent + id;
    const pending = await server.pending(id, incoming.header("cookie"));
    if (pending === undefined || !mayReturnTo(pending.redirectUri, this.#settings.appSchemes))
      throw Refusal.expired();
    const visitor = await visitorOf(gateway, incoming);
    const company = this.#company && { title: this.#company.title, href: `${here}?with=company` };

    if (incoming.method === "GET") {
      if (this.#company && new URLSearchParams(incoming.query).has("with")) return this.#company.begin(here);
      return visitor ? consentPage(pending, visitor, this.#daysFor(visitor)) : signInPage(pending, company);
    }
    const form = await this.#form(incoming);
    switch (form.get("action")) {
      case "accept": {
        const accepted = await this.#accept(form.get("invitation")?.trim().split("/").at(-1) ?? "");
        return accepted ? redirect(here, [accepted.cookie]) : signInPage(pending, company, SPENT_INVITATION);
      }
      case "sign-out":
        return redirect(here, [await signOutBrowser(gateway, incoming)]);
      case "deny":
        return redirect(await pending.deny());
      case "allow":
        if (visitor === undefined) return redirect(here);
        return redirect(
          await this.#allow(pending, visitor),
          await renewBrowser(gateway, incoming, visitor.person),
        );
      default:
        throw new Refusal(400, "That did not work", "The form was incomplete.", {
          href: here,
          text: "Try again",
        });
    }
  }

  async #accept(secret: string): Promise<{ name: string; cookie: string } | undefined> {
    const person = await this.#gateway.store.acceptInvitation(hashToken(secret));
    if (person === undefined) return undefined;
    if (this.#gateway.callers.person(person) === undefined)
      throw new Refusal(
        403,
        "You have no access here",
        "The gateway's pools have changed since you were invited. Ask for a new invitation.",
      );
    this.#gateway.log.info("An invitation was accepted", { caller: person.name });
    return { name: person.name, cookie: await signInBrowser(this.#gateway, person) };
  }

  async #allow({ clientId, clientName, redirectUri, allow }: Pending, visitor: Visitor): Promise<string> {
    const { store, settings, log } = this.#gateway;
    const grant = {
      id: newId("g"),
      person: visitor.person.name,
      ttlMs: Math.ceil(this.#daysFor(visitor) * DAY_MS),
    };
    const redirectHost = destinationOf(redirectUri).host;
    if (
      !(await store.addGrant({
        ...grant,
        clientId,
        clientName,
        redirectHost,
        audience: resourceOf(settings),
      }))
    )
      throw Refusal.expired();
    log.info("A client was let in", { caller: grant.person, grantId: grant.id, redirectHost });
    return allow(grant);
  }

  #daysFor({ person }: Visitor): number {
    return ((person.issuer !== undefined && this.#settings.oidc) || this.#settings).consentDays;
  }

  /** A browser says which site a form was on, and no page can make it lie. */
  async #form(incoming: Incoming): Promise<URLSearchParams> {
    const base = baseOf(this.#gateway.settings);
    if (incoming.header("origin") !== base)
      throw new Refusal(403, "That did not work", `This form can only be sent from ${base}.`);
    return new URLSearchParams(await incoming.text(MAX_FORM_BYTES));
  }
}

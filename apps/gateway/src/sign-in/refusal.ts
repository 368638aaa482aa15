import { html, page } from "../http/page.ts";

/** Why a visit cannot go on, in words for the visitor. */
export class Refusal extends Error {
  readonly #status: number;
  readonly #heading: string;
  readonly #link?: { href: string; text: string };

  constructor(status: number, heading: string, message: string, link?: { href: string; text: string }) {
    super(message);
    this.#status = status;
    this.#heading = heading;
    this.#link = link;
  }

  static expired(): Refusal {
    return new Refusal(
      400,
      "This sign-in is over",
      "It has expired, is finished, or was started in another browser. Start again from your app.",
    );
  }

  toPage(): Response {
    const link = this.#link && html`<a class="button" href="${this.#link.href}">${this.#link.text}</a>`;
    return page(this.#heading, html`<h1>${this.#heading}</h1><p>${this.message}</p>${link}`, {
      status: this.#status,
    });
  }
}

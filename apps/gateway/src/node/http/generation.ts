import type { Gateway } from "../../gateway.ts";
import type { HttpFront } from "../../http/front.ts";
import { within } from "../../time.ts";
import { TRANSFER_MS } from "./respond.ts";

/** One reading of the configuration, and the requests that it is serving. */
export class Generation {
  readonly gateway: Gateway;
  readonly front: HttpFront;
  #requests = 0;
  #onIdle?: () => void;

  constructor(gateway: Gateway, front: HttpFront) {
    this.gateway = gateway;
    this.front = front;
  }

  enter(): void {
    this.#requests++;
  }

  readonly leave = (): void => {
    if (--this.#requests === 0) this.#onIdle?.();
  };

  /** Closes once its requests, and the writes and plans that they began, have ended. */
  async retire(): Promise<void> {
    const idle = new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
    if (this.#requests > 0) await within(idle, this.gateway.settings.limits.answerMs + TRANSFER_MS);
    await this.gateway.finish();
    await this.front.close();
    await this.gateway.close();
  }
}

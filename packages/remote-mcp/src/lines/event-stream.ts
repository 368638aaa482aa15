import { createParser } from "eventsource-parser";
import { parseMessages } from "./line.ts";

/** Reads the messages in one reply's server-sent events, as its pieces arrive. */
export class EventStream {
  /** Where a stream that ends early can be taken up. */
  lastId?: string;
  retryMs?: number;
  readonly #decoder = new TextDecoder();
  readonly #parser: ReturnType<typeof createParser>;

  constructor(onMessage: (message: unknown) => void) {
    this.#parser = createParser({
      onRetry: (ms) => {
        this.retryMs = ms;
      },
      onEvent: ({ id, event = "message", data }) => {
        if (id !== undefined && /^[\x20-\x7e]+$/.test(id)) this.lastId = id;
        if (event === "message" && data !== "") for (const message of parseMessages(data)) onMessage(message);
      },
    });
  }

  feed(piece: Uint8Array): void {
    this.#parser.feed(this.#decoder.decode(piece, { stream: true }));
  }

  /** Some servers leave out the blank line after their last event. */
  end(): void {
    this.#parser.feed("\n\n");
  }
}

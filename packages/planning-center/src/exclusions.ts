import { invalidArgs, type OperationKey, type Route, type VendorRequest } from "@connecta/kit";
import { PRODUCTS, type Product, productOf } from "./products.ts";

export const WHO_AM_I = "GET /people/v2/me";

const ASK = "The operator chooses them with the products option.";

/** What the `products` option leaves open, counting the routes by which one product shows another's records. */
export class ProductScope {
  readonly products: readonly Product[];
  /** Why People's lists are closed, if they are. */
  readonly listsClosed?: string;
  readonly #webhooksClosed?: string;

  constructor(products: readonly Product[]) {
    this.products = PRODUCTS.filter((product) => products.includes(product));
    // These two hold no church records that a list or a webhook could carry.
    const off = PRODUCTS.filter((name) => !this.has(name) && name !== "webhooks" && name !== "api").join(
      ", ",
    );
    if (off === "") return;
    this.listsClosed = `A list's rules can pick people by their records in products that are turned off here: ${off}. ${ASK}`;
    this.#webhooksClosed = `A webhook can carry records from products that are turned off here: ${off}. ${ASK}`;
  }

  has(product: Product): boolean {
    return this.products.includes(product);
  }

  /** A product that is off is left out of the index, so that search never offers it. The credential test stays. */
  indexes({ method, path }: Route): boolean {
    return this.has(productOf(path)) || `${method} ${path}` === WHO_AM_I;
  }

  refusals(): Record<OperationKey, string> {
    return {
      ...(!this.has("people") && { [WHO_AM_I]: this.#turnedOff("people") }),
      ...(this.listsClosed && {
        "* /people/v2/lists*": this.listsClosed,
        "* /people/v2/*/lists*": this.listsClosed,
      }),
      ...(this.#webhooksClosed && { "* /webhooks/v2/webhook_subscriptions*": this.#webhooksClosed }),
    };
  }

  /** Says that a product is off, where the index alone would say that there is no such operation. */
  admitPath(path: string): string {
    const product = productOf(path);
    if (PRODUCTS.includes(product) && !this.has(product)) throw invalidArgs(this.#turnedOff(product));
    return path;
  }

  checkIncludes({ query: { include } }: VendorRequest): void {
    if (this.listsClosed && Array.isArray(include) && include.includes("lists"))
      throw invalidArgs(`query.include cannot hold lists. ${this.listsClosed}`);
  }

  #turnedOff(product: Product): string {
    return `The ${product} product is turned off for this connector, which has: ${this.products.join(", ")}. ${ASK}`;
  }
}

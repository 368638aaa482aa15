import type { ResponseHead } from "../http/sender.ts";
import type { Schema } from "../schema/schema.ts";
import type { VendorRequest } from "../vendor/request.ts";

/** `hasMore` is the one signal. It can be true without a cursor, when the vendor's continuation is unusable. */
export interface Page {
  hasMore: boolean;
  nextCursor?: string;
  /** Only when the vendor states an exact count. */
  total?: number;
}

export interface NextPage {
  hasMore: boolean;
  /** The value of the paging parameter for the next page. */
  token?: string | number;
  /** Which of the pager's `params` takes the token. The first by default. */
  param?: string;
  total?: number;
}

/** How one operation pages. Kit signs, checks and restores the tokens. */
export interface Pager {
  /** The vendor's paging parameters. At most one is set on a request. */
  params: readonly [string, ...string[]];
  /** Where they travel. The query by default. */
  in?: "query" | "body";
  /** The token is a URL, to be requested whole. One that is not under the vendor's base URL gives no cursor. */
  byLink?: boolean;
  /** Accept a signed cursor in the parameter itself, as well as in the top-level `cursor`. */
  cursorInParam?: boolean;
  /** Whether a caller's own value may anchor a first page. By default none may. */
  allowsAnchor?(value: unknown, param: string): boolean;
  /** Reads the reply as the vendor sent it, before anything is withheld. Undefined: this request was not paged. */
  next(reply: ResponseHead & { data: unknown }, request: VendorRequest): NextPage | undefined;
}

export const CURSOR_ARGUMENT: Schema = {
  type: "string",
  maxLength: 16384,
  description: "page.nextCursor from the previous page, with the other arguments unchanged.",
};

export const PAGE_SCHEMA: Schema = {
  type: "object",
  properties: {
    hasMore: { type: "boolean" },
    nextCursor: { type: "string" },
    total: { type: "integer" },
    param: { type: "string" },
    in: { type: "string" },
  },
  required: ["hasMore"],
};

/** The paths of a result at which something was cut. */
export const TRUNCATED_SCHEMA: Schema = { type: "array", items: { type: "string" } };

import type { Contract } from "@connecta/kit";

/** Content is asked for as a file, so any other reply must be JSON. */
export function amend({ reply }: Contract): void {
  if (reply?.["application/json"] !== undefined) delete reply["*/*"];
}

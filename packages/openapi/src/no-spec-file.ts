import { DescriptionError } from "./description.ts";

/** What `#spec-file` is everywhere but on Node. */
export async function loadSpecFile(): Promise<never> {
  throw new DescriptionError("There are no files here. Pass the parsed description itself.");
}

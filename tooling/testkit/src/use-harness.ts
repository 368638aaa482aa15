import type { Connector } from "@connecta/kit";
import { onTestFinished } from "vitest";
import { Harness } from "./harness.ts";

/** Starts a harness for the running test, and closes it when the test ends. */
export async function useHarness(make: (baseUrl: string) => Connector): Promise<Harness> {
  const harness = await Harness.start(make);
  onTestFinished(() => harness.close());
  return harness;
}

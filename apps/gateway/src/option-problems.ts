import type { OptionProblem } from "@connecta/kit/host";

/** What a provider's factory refused. Its error is known by its shape, since it may have its own copy of kit. */
export function problemsThrown(error: unknown, otherwise: string): OptionProblem[] {
  return (error as { problems?: OptionProblem[] }).problems ?? [{ path: [], message: otherwise }];
}

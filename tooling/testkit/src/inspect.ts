// The suite's judgments without its test runner, for connecta-forge.

export { type HatchArguments, sampleArguments } from "./samples.ts";
export { brokenConventions, TOOL_RULES } from "./suite/conventions.ts";
export type { SuiteOptions } from "./suite/options.ts";
export { readSuites } from "./suite/read-suites.ts";
export { coveredBy, mayBeSecret, secretFields } from "./suite/secret-fields.ts";

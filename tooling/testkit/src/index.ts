export { type FakeReply, FakeVendor, type SeenRequest } from "./fake-vendor.ts";
export { Harness } from "./harness.ts";
export type { HatchArguments } from "./samples.ts";
export { providerSuite } from "./suite/provider-suite.ts";
export { testContext } from "./test-context.ts";
export { useHarness } from "./use-harness.ts";

export { checkCompiled, vendorFile } from "./compile-check.ts";
export { everyRequest } from "./every-request.ts";
export { type FakeReply, FakeVendor, type SeenRequest } from "./fake-vendor.ts";
export { Harness } from "./harness.ts";
export { OriginalDescription } from "./original-description.ts";
export { providerSuite } from "./suite/provider-suite.ts";
export { useHarness } from "./use-harness.ts";

export { type BatchRules, batchCall, batchRequests, guardBatch } from "./batch.ts";
export { googleConnector, type Host } from "./connector.ts";
export { ContentPages, type OpenContent, takeWithin } from "./content-pages.ts";
export { isNotVisible, reasonsOf } from "./errors.ts";
export { googleOptions } from "./options.ts";
export type { GoogleApi } from "./vendor.ts";

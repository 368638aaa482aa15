// For a provider's named tools and guards. It is apart from the main entry so that start-up does not load it.
export { emailAddress, maxBytes } from "./arguments.ts";
export { batchRequests, guardBatch, revisionId, sendBatch } from "./batch.ts";
export { isNotVisible } from "./errors.ts";
export { listIn, listPage } from "./list-page.ts";

// For a connector that speaks a protocol of its own, and so has no index and no vendor's client.

export type { HostNeed } from "./connector/connector.ts";
export { writeGuide } from "./connector/guide.ts";
export { makeConnector } from "./connector/make-connector.ts";
export { isLoopbackHost, isSafeUrl } from "./http/safe-url.ts";
export type { Reach, ResponseHead } from "./http/sender.ts";
export { refuseMarkers } from "./safety/markers.ts";
export { displayable } from "./safety/private-inputs.ts";
export { SecretMap, UNMARKED } from "./safety/secret-map.ts";
export { withhold } from "./safety/withhold.ts";
export { searchTools } from "./search/tool-search.ts";
export { stringifyJson } from "./values/json.ts";
export { escapeRegExp } from "./values/text.ts";
export { replyError, sendError, unreadableError } from "./vendor/failure.ts";
export { waitToRetry } from "./vendor/retry.ts";

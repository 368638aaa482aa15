// What a host of connectors needs: the gateway and the provider test suite.

export { closedObject, readArguments } from "./connector/arguments.ts";
export type { AttachedTool, Attachment, ConnectorHost } from "./connector/attachment.ts";
export type {
  CallAdmission,
  CallContext,
  Connection,
  Drift,
  OperationRef,
  ResolvedRequest,
  ResolvedWrite,
  SearchHit,
  Tool,
  ToolPin,
  UnacceptedTool,
  WriteAttempt,
  WriteReply,
} from "./connector/connector.ts";
export { checkOptions, isConnectorId, type OptionProblem, OptionsError } from "./connector/options.ts";
export { wholeCall } from "./connector/whole-call.ts";
export type { ErrorBody } from "./errors.ts";
export { fetchSender, sendWithFetch } from "./http/fetch-sender.ts";
export {
  type InboundResponse,
  type OutboundRequest,
  requireSentOnce,
  type Sender,
  SendFailure,
} from "./http/sender.ts";
export type { Operation } from "./operations/operation-index.ts";
export type { Effect } from "./operations/review.ts";
export type { Sign } from "./paging/cursor.ts";
export { offsetPages } from "./paging/offset-pages.ts";
export { parseFields, selectFields } from "./safety/fields.ts";
export { type Scrub, scrubber } from "./safety/scrub.ts";
export type { Place } from "./safety/secret-map.ts";
export { Conformer } from "./schema/conform.ts";
export { toolSignature } from "./search/tool-search.ts";
export { wordsOf } from "./search/words.ts";
export { byteLength, concatBytes } from "./values/bytes.ts";
export { lazy } from "./values/lazy.ts";
export { wildcard } from "./values/text.ts";
export type { VendorConnection } from "./vendor/connection.ts";
export type { ConnectedAccount, OAuthClient, OAuthDiscovery } from "./vendor/oauth.ts";
export { clientMetadata } from "./vendor/oauth.ts";
export { bodySchemaFor, chooseMedia } from "./vendor/validate.ts";

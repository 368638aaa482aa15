// What a provider or a hand-written connector is made of. A host's side is in ./host.ts.

export { type ApiContext, type ApiOptions, type ApiRequest, api } from "./connector/api.ts";
export type { Connector } from "./connector/connector.ts";
export { loose, recordOf, recordsOf } from "./connector/loose.ts";
export { listTool, type NamedTool, readTool, type ToolContext, writeTool } from "./connector/named-tool.ts";
export { oauthOption, personalOAuthOption } from "./connector/oauth-option.ts";
export { commonOptions, parseOptions, secretText } from "./connector/options.ts";
export { ConnectaError, type ErrorCode, invalidArgs, requireOne } from "./errors.ts";
export { jsonIn } from "./http/reply-body.ts";
export type {
  Contract,
  Contracts,
  IndexSource,
  Method,
  OperationKey,
  Pin,
  Route,
} from "./operations/format.ts";
export { keyOf, type Review } from "./operations/review.ts";
export type { NextPage, Page, Pager } from "./paging/pager.ts";
export { REDACTED } from "./safety/scrub.ts";
export type { SecretRules } from "./safety/secret-map.ts";
export { branchesOf, deref, propertiesOf, type Schema, type Schemas } from "./schema/schema.ts";
export type { Vocabulary } from "./search/vocabulary.ts";
export {
  fromBase64,
  jsonBytes,
  toBase64,
  toBase64Url,
  toBytes,
  toText,
  utf8In,
} from "./values/bytes.ts";
export { FileValue } from "./values/file.ts";
export {
  canonicalJson,
  countAt,
  flagAt,
  isObject,
  type JsonObject,
  listAt,
  parseJson,
  recordsAt,
  textAt,
  valueAt,
} from "./values/json.ts";
export { head, nearest, percentEncode, sentence, shorten, suggest } from "./values/text.ts";
export {
  type Auth,
  type AuthContext,
  type Authorization,
  basicAuth,
  bearerAuth,
  headerAuth,
} from "./vendor/auth.ts";
export { clientCredentials } from "./vendor/client-credentials.ts";
export { throwIfBusy } from "./vendor/exchange.ts";
export type { FailedReply, Failure } from "./vendor/failure.ts";
export { MintCache, type Minted } from "./vendor/mint-cache.ts";
export type { OAuth } from "./vendor/oauth.ts";
export type { Call, Reply, VendorRequest } from "./vendor/request.ts";
export { signJwt } from "./vendor/sign-jwt.ts";
export type { Lookup, Reshape, Vendor } from "./vendor/vendor.ts";
export { vendorConnector } from "./vendor/vendor-connector.ts";

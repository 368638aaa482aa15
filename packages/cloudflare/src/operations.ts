// Path templates that several rules name.

export const ACCOUNT = "/accounts/{account_id}";
export const ZONE = "/zones/{zone_id}";
export const KV = `${ACCOUNT}/storage/kv/namespaces/{namespace_id}`;
export const KV_VALUE = `${KV}/values/{key_name}`;
export const R2_OBJECT = `${ACCOUNT}/r2/buckets/{bucket_name}/objects/{object_key}`;
export const SCRIPT = `${ACCOUNT}/workers/scripts/{script_name}`;
export const GRAPHQL = "POST /graphql";

/** Reads of a Worker's code, which comes in whatever media type it was uploaded as. */
export const WORKER_CONTENT: ReadonlySet<string> = new Set([
  `GET ${SCRIPT}`,
  `GET ${SCRIPT}/content/v2`,
  `GET ${ACCOUNT}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{script_name}/content`,
]);

/** Reads that answer with what someone stored, which is no envelope even if it looks like one. */
export const STORED_CONTENT: ReadonlySet<string> = new Set([
  `GET ${KV_VALUE}`,
  `GET ${R2_OBJECT}`,
  `GET ${ACCOUNT}/ai-gateway/gateways/{gateway_id}/logs/{id}/request`,
  `GET ${ACCOUNT}/ai-gateway/gateways/{gateway_id}/logs/{id}/response`,
  `GET ${ACCOUNT}/ai-search/namespaces/{name}/instances/{id}/items/{item_id}/download`,
]);

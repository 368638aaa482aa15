export { googleConnector, type Host } from "./connector.ts";
export { googleOptions } from "./options.ts";
export type { GoogleApi } from "./vendor.ts";

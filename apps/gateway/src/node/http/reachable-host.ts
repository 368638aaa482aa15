export const isEverywhere = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** The name in a URL by which this machine reaches a server that listens on `host`. */
export function reachableHost(host: string): string {
  return isEverywhere(host) ? "127.0.0.1" : host.includes(":") ? `[${host}]` : host;
}

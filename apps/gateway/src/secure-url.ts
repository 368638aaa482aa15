import * as z from "zod";

export const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function isSecureUrl(url: string): boolean {
  const parsed = /^https?:\/\//.test(url) ? URL.parse(url) : null;
  return parsed?.protocol === "https:" || isLoopback(parsed);
}

export function isLoopback(url: URL | null): boolean {
  return LOOPBACK_HOSTS.includes(url?.hostname ?? "");
}

export const secureUrl = z.string().refine(isSecureUrl, "must be an https:// URL (http:// only on loopback)");

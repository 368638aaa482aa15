import * as z from "zod";

const MAPPED_IPV4 = 0xffffn << 32n;

/** An address as 128 bits. IPv4 is taken in its IPv6-mapped form, which is how a dual-stack socket reports it. */
export function parseIp(text: string): bigint | undefined {
  if (z.regexes.ipv4.test(text))
    return MAPPED_IPV4 | text.split(".").reduce((bits, part) => (bits << 8n) | BigInt(part), 0n);
  const canonical = /^[\da-f:.]+$/i.test(text) ? URL.parse(`http://[${text}]`)?.hostname : undefined;
  if (canonical === undefined) return undefined;
  const [left = [], right = []] = canonical
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...left, ...Array(8 - left.length - right.length).fill("0"), ...right];
  return BigInt(`0x${groups.map((group) => group.padStart(4, "0")).join("")}`);
}

/** A test for one address, or for a range in CIDR notation. Undefined if the text is neither. */
export function parseRange(text: string): ((ip: bigint) => boolean) | undefined {
  const [, address = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const base = parseIp(address);
  const width = address.includes(":") ? 128 : 32;
  const free = BigInt(width - Number(prefix ?? width));
  return base === undefined || free < 0n ? undefined : (ip) => ip >> free === base >> free;
}

/** What one party can be taken to hold: an IPv4 address, or an IPv6 /64. */
export function networkOf(address: string): string {
  const ip = parseIp(address);
  if (ip === undefined) return address;
  return ip >> 32n === 0xffffn ? ip.toString(16) : `${(ip >> 64n).toString(16)}/64`;
}

import { BlockList, isIPv6 } from "node:net";
import type { Reach } from "../http/sender.ts";
import { lazy } from "../values/lazy.ts";

/** Every address that a name has. */
export type Resolve = (name: string) => Promise<string[]>;

function rangesOf(text: string): (address: string) => boolean {
  const list = lazy(() => {
    const ranges = new BlockList();
    for (const range of text.split(/\s+/)) {
      const [network = "", bits] = range.split("/");
      if (isIPv6(network)) ranges.addSubnet(network, Number(bits), "ipv6");
      else {
        // A BlockList reads ::ffff:a.b.c.d as IPv4 itself, but not the form that a NAT64 gateway translates.
        ranges.addSubnet(network, Number(bits), "ipv4");
        if (network !== "127.0.0.0") ranges.addSubnet(`64:ff9b::${network}`, 96 + Number(bits), "ipv6");
      }
    }
    return ranges;
  });
  return (address) => list().check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

const isLoopback = rangesOf("127.0.0.0/8 ::1/128");
const isPrivate = rangesOf("10.0.0.0/8 100.64.0.0/10 172.16.0.0/12 192.168.0.0/16 198.18.0.0/15 fc00::/7");
/** Link-local, clouds' metadata services, and what is no single host's address. */
const isNever = rangesOf(`0.0.0.0/8 169.254.0.0/16 100.100.100.200/32 168.63.129.16/32 192.0.0.0/24
  224.0.0.0/3 64:ff9b::7f00:0/104 fd00:ec2::/32 fd20:ce::254/128`);
/** Documentation ranges, and tunnels that can hold any IPv4 address. */
const isUnrouted = rangesOf(`192.0.2.0/24 192.88.99.0/24 198.51.100.0/24 203.0.113.0/24
  2001::/23 2001:db8::/32 2002::/16 3fff::/20`);
const isAssigned = rangesOf("0.0.0.0/0 2000::/3");

export function mayReach(address: string, reach: Reach): boolean {
  if (isLoopback(address)) return reach !== "public";
  if (reach === "loopback" || isNever(address)) return false;
  if (isPrivate(address)) return reach === "private";
  return isAssigned(address) && !isUnrouted(address);
}

export const FORBIDDEN = "ADDRESS_NOT_ALLOWED";

/** The addresses to connect to. One that is out of reach refuses the name, whatever others it has. */
export async function checkedAddresses(name: string, reach: Reach, resolve: Resolve): Promise<string[]> {
  const addresses = await resolve(name);
  if (addresses.length > 0 && addresses.every((address) => mayReach(address, reach))) return addresses;
  throw Object.assign(new Error("refused"), { code: addresses.length > 0 ? FORBIDDEN : "ENOTFOUND" });
}

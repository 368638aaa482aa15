import { BlockList } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clientAddressOf } from "../src/http/client-address.ts";
import { networkOf, parseIp, parseRange } from "../src/http/ip-range.ts";

test.each([
  ["a stranger's headers count for nothing", "203.0.113.9", "198.51.100.1", "203.0.113.9"],
  ["a proxy's are believed", "10.0.0.2", "198.51.100.1", "198.51.100.1"],
  ["what the client wrote first is not", "10.0.0.2", "10.0.0.7, 198.51.100.1", "198.51.100.1"],
  [
    "a chain of proxies is followed",
    "::ffff:10.0.0.2",
    "192.0.2.1, 198.51.100.1:4711, 10.9.9.9",
    "198.51.100.1",
  ],
  ["IPv6 may have a port", "fd00::1", "[2001:db8::1]:443", "2001:db8::1"],
  ["nonsense ends the chain", "10.0.0.2", "198.51.100.1, unknown", "10.0.0.2"],
  ["a host may give no peer", undefined, "198.51.100.1", "unknown"],
])("%s", (_name, peer, forwarded, address) => {
  const headers = { "x-forwarded-for": forwarded };
  const incoming = { peer: () => peer, header: (name) => headers[name] };
  expect(clientAddressOf(incoming, ["10.0.0.0/8", "fd00::1"])).toBe(address);
});

test("ranges hold what Node's own lists hold", () => {
  const hex = fc.array(fc.constantFrom("0", "1", "8000", "fffe"), { minLength: 8, maxLength: 8 });
  const families = [
    ["ipv4", fc.ipV4(), 32],
    ["ipv6", hex.map((groups) => groups.join(":")), 128],
  ];
  for (const [family, address, width] of families) {
    const agrees = fc.property(address, address, fc.integer({ min: 0, max: width }), (base, ip, prefix) => {
      const list = new BlockList();
      list.addSubnet(base, prefix, family);
      return parseRange(`${base}/${prefix}`)(parseIp(ip)) === list.check(ip, family);
    });
    fc.assert(agrees, { seed: 1, numRuns: 500 });
  }
  for (const text of ["", "proxy", "10.0.0.0/33", "10.0.0/8", "::1/129", "10.0.0.1/", "1::2::3"])
    expect(parseRange(text)).toBeUndefined();
});

test("one IPv6 network is one party, and one IPv4 address is one however it is written", () => {
  expect(networkOf("2001:db8::1")).toBe(networkOf("2001:db8:0:0:ffff::2"));
  expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
  expect(networkOf("::ffff:192.0.2.1")).toBe(networkOf("192.0.2.1"));
  expect(networkOf("192.0.2.1")).not.toBe(networkOf("192.0.2.2"));
});

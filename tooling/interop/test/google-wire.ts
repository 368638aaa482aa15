import type { Connector } from "@connecta/kit";
import type { FakeReply, SeenRequest } from "@connecta/testkit";
import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { expect, test } from "vitest";

/** A tool's call, and the same thing asked of Google's client. Each gets `replies` first, if there are any. */
export type WireCase<Client> = [
  tool: string,
  args: object,
  /** An upload ignores the client's `rootUrl`, so pass `options` as its second argument. */
  official: (client: Client, options: { rootUrl: string }) => Promise<unknown>,
  replies?: FakeReply[],
];

function essenceOf({ method, path, query, headers, body, text }: SeenRequest): object {
  const [media, boundary] = (headers["content-type"] ?? "").split(/;\s*boundary=/);
  const bytes = body.toString("latin1");
  const content = boundary === undefined ? bytes : bytes.replaceAll(boundary, "BOUNDARY");
  query.sort();
  return {
    method,
    path,
    query: [...query],
    authorization: headers.authorization,
    ...(body.length > 0 && { media, body: media === "application/json" ? JSON.parse(text) : content }),
  };
}

/** Tests that each case sends what Google's own client sends, and that every named tool has a case. */
export function googleWireTests<Client>(
  factory: (id: string, options: typeof googleAccount & { baseUrl?: string }) => Connector,
  makeClient: (options: { rootUrl: string; retry: false; headers: Record<string, string> }) => Client,
  cases: WireCase<Client>[],
): void {
  test("every named tool has a case", async () => {
    const { tools } = await factory("google", googleAccount).open();
    const named = tools.filter(({ operations }) => operations !== undefined).map(({ name }) => name);
    expect(cases.map(([tool]) => tool)).toEqual(expect.arrayContaining(named));
  });

  for (const [index, [tool, args, official, replies = []]] of cases.entries()) {
    test(`${tool} sends what Google's client sends (${index + 1})`, async () => {
      const harness = await useGoogle((baseUrl) => factory("google", { ...googleAccount, baseUrl }));
      const { vendor, mints } = harness;
      vendor.queue(...replies);
      await harness.call(tool, args);
      const ours = vendor.requests.map(essenceOf);

      vendor.reset();
      vendor.queue(...replies);
      const rootUrl = `${vendor.url}/`;
      const headers = { authorization: `Bearer ${mints[0]?.token}` };
      await official(makeClient({ rootUrl, retry: false, headers }), { rootUrl });
      expect(ours).not.toEqual([]);
      expect(ours).toEqual(vendor.requests.map(essenceOf));
    });
  }
}

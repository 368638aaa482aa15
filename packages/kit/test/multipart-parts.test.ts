import { expect, test } from "vitest";
import { encodeBody, MULTIPART } from "../src/http/request-body.ts";

test("a vendor's style rearranges multipart fields, and the caller's body stays as it was", async () => {
  const body = { settings: { tags: [] } };
  const { content, contentType } = encodeBody(body, MULTIPART, {
    parts: ({ settings }) => ({ settings: JSON.stringify(settings) }),
  });
  const form = await new Response(content as BodyInit, {
    headers: { "content-type": contentType },
  }).formData();
  expect([...form]).toEqual([["settings", '{"tags":[]}']]);
  expect(body).toEqual({ settings: { tags: [] } });
});

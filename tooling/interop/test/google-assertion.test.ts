import { createPublicKey } from "node:crypto";
import { googleCalendar } from "@connecta/google-calendar";
import { googleAccount, serviceAccountKey, useGoogle } from "@connecta/testkit/google";
import { jwtVerify } from "jose";
import { expect, test } from "vitest";

test("a service account's assertion verifies with jose", async () => {
  const calendar = await useGoogle((baseUrl) => googleCalendar("calendar", { ...googleAccount, baseUrl }));
  await calendar.call("list_calendars");
  const { payload, protectedHeader } = await jwtVerify(
    calendar.mints[0].assertion,
    createPublicKey(serviceAccountKey.private_key),
    {
      issuer: serviceAccountKey.client_email,
      subject: googleAccount.subject,
      audience: "https://oauth2.googleapis.com/token",
      maxTokenAge: "1 minute",
    },
  );
  expect(protectedHeader).toEqual({ alg: "RS256", typ: "JWT", kid: serviceAccountKey.private_key_id });
  expect(payload.exp - payload.iat).toBe(3600);
});

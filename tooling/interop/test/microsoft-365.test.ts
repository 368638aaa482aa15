import { ConfidentialClientApplication } from "@azure/msal-node";
import { Client, PageIterator } from "@microsoft/microsoft-graph-client";
import { expect, test } from "vitest";
import { deploy } from "../../../apps/gateway/test/support.ts";
import {
  ADA,
  connect,
  credential,
  ME,
  ORGANIZATION,
  start,
  startBare,
  TENANT,
  WRITE,
} from "../../../packages/microsoft-365/test/connect.ts";

// Over plain HTTP the SDK sends no token, so that header is compared with MSAL's instead.
const sdkAt = ({ url }) => Client.init({ baseUrl: url, authProvider: (done) => done(null, "unused") });

function onTheWire({ method, path, query, headers, body, text }) {
  const json = headers["content-type"] === "application/json" && text !== "";
  return {
    method,
    path: decodeURIComponent(path),
    query: Object.fromEntries(query),
    ifMatch: headers["if-match"],
    body: json ? JSON.parse(text) : body.toString("hex"),
  };
}

const zoe = { emailAddress: { name: "Zoë Dvořák", address: "z@example.com" } };
const paris = (dateTime) => ({ dateTime, timeZone: "Europe/Paris" });
const FILE = "id,name,size,file,folder,parentReference,lastModifiedDateTime,lastModifiedBy,webUrl,eTag";
const MAIL =
  "conversationId,subject,from,toRecipients,receivedDateTime,isRead,isDraft,hasAttachments,bodyPreview";

test.each([
  [
    "search_messages",
    { query: "from:zoë lease", limit: 5 },
    (graph) => graph.api("/me/messages").search('"from:zoë lease"').select(MAIL).top(5).get(),
  ],
  [
    "search_messages",
    { folderId: "inbox", receivedAfter: "2027-03-01T00:00Z" },
    (graph) =>
      graph
        .api("/me/mailFolders/inbox/messages")
        .filter("receivedDateTime ge 2027-03-01T00:00:00Z")
        .orderby("receivedDateTime desc")
        .select(MAIL)
        .top(25)
        .get(),
  ],
  [
    "create_draft",
    {
      replyToMessageId: "AAk_-=",
      to: ['"Zoë Dvořák" <z@example.com>'],
      body: "Ahoj",
      attachments: [{ filename: "März.pdf", mimeType: "application/pdf", contentBase64: "JVBERg==" }],
    },
    (graph) =>
      graph.api("/me/messages/AAk_-=/createReply").post({
        message: {
          toRecipients: [zoe],
          body: { contentType: "text", content: "Ahoj" },
          attachments: [
            {
              "@odata.type": "#microsoft.graph.fileAttachment",
              name: "März.pdf",
              contentType: "application/pdf",
              contentBytes: "JVBERg==",
            },
          ],
        },
      }),
  ],
  [
    WRITE,
    {
      method: "POST",
      path: "/me/sendMail",
      body: { message: { toRecipients: [zoe] }, saveToSentItems: false },
    },
    (graph) => graph.api("/me/sendMail").post({ message: { toRecipients: [zoe] }, saveToSentItems: false }),
  ],
  [
    "create_event",
    {
      subject: "Standup",
      start: "2027-03-01T09:00",
      end: "2027-03-01T09:15",
      timeZone: "Europe/Paris",
      repeat: { every: "month", until: "2027-06-01" },
    },
    (graph) =>
      graph.api("/me/events").post({
        subject: "Standup",
        start: paris("2027-03-01T09:00:00"),
        end: paris("2027-03-01T09:15:00"),
        isAllDay: false,
        recurrence: {
          pattern: { type: "absoluteMonthly", interval: 1, dayOfMonth: 1 },
          range: { type: "endDate", startDate: "2027-03-01", endDate: "2027-06-01" },
        },
      }),
  ],
  [
    "update_event",
    { eventId: "e1", subject: "New", etag: 'W/"1"' },
    (graph) => graph.api("/me/events/e1").header("If-Match", 'W/"1"').patch({ subject: "New" }),
  ],
  ["cancel_event", { eventId: "e1" }, (graph) => graph.api("/me/events/e1").delete()],
  [
    "search_files",
    { query: "Q1 März" },
    (graph) => graph.api("/me/drive/root/search(q='Q1 März')").select(FILE).top(25).get(),
  ],
  [
    "create_file",
    { name: "März 1.pdf", contentBase64: "/wAB" },
    (graph) =>
      graph
        .api("/me/drive/items/root:/März 1.pdf:/content")
        .query({ "@microsoft.graph.conflictBehavior": "fail" })
        .header("Content-Type", "application/octet-stream")
        .put(Buffer.from([255, 0, 1])),
  ],
  [
    "list_tasks",
    { listId: "l1" },
    (graph) => graph.api("/me/todo/lists/l1/tasks").filter("status ne 'completed'").top(25).get(),
  ],
  [
    "create_contact",
    { givenName: "Zoë", emails: ["z@example.com"] },
    (graph) =>
      graph.api("/me/contacts").post({ givenName: "Zoë", emailAddresses: [{ address: "z@example.com" }] }),
  ],
])("%s %j is the request that Microsoft's SDK makes", async (tool, args, bySdk) => {
  const office = await start({ allowSend: true });
  office.vendor.handle(() => ({ json: { value: [] } }));
  await office.call(tool, args);
  await bySdk(sdkAt(office.vendor));
  const [ours, theirs] = office.vendor.requests.map(onTheWire);
  expect(ours).toEqual(theirs);
});

test("a later page is the request that the SDK's iterator makes", async () => {
  const office = await start();
  const first = {
    value: [{ id: "c1" }],
    "@odata.nextLink": `${office.vendor.url}/v1.0/me/calendars?$top=1&$skiptoken=a%2Bb`,
  };
  office.vendor.queue({ json: first }, { json: { value: [] } }, { json: { value: [] } });
  await office.call("list_calendars", { cursor: (await office.call("list_calendars")).page.nextCursor });
  const graph = sdkAt(office.vendor);
  // The SDK takes a link apart only if it is HTTPS, so it is given this one from the version on.
  await new PageIterator(
    graph,
    { ...first, "@odata.nextLink": first["@odata.nextLink"].split("/v1.0")[1] },
    () => true,
  ).iterate();
  expect(office.vendor.requests[1].url).toBe(office.vendor.requests[2].url);
});

/** MSAL, with its requests kept in place of being sent. */
function msal() {
  const posts = [];
  const json = { access_token: "token", token_type: "Bearer", expires_in: 3599 };
  const networkClient = {
    sendGetRequestAsync: () => Promise.reject(new Error("MSAL knows this cloud's endpoints without asking.")),
    async sendPostRequestAsync(url, { body }) {
      posts.push({ path: new URL(url).pathname, form: Object.fromEntries(new URLSearchParams(body)) });
      return { status: 200, headers: {}, body: json };
    },
  };
  const { clientId, clientSecret } = credential;
  const auth = { clientId, clientSecret, authority: `https://login.microsoftonline.com/${TENANT}` };
  return { posts, app: new ConfidentialClientApplication({ auth, system: { networkClient } }) };
}

const formOf = ({ path, text }) => ({ path, form: Object.fromEntries(new URLSearchParams(text)) });

test("the app's own token is asked for as MSAL asks", async () => {
  const office = await startBare({ user: ADA });
  office.vendor.queue({ json: { access_token: "app-token-1" } }, { json: {} });
  await office.call("get_file", { fileId: "i1" });
  const { app, posts } = msal();
  await app.acquireTokenByClientCredential({ scopes: ["https://graph.microsoft.com/.default"] });
  const ours = formOf(office.vendor.requests[0]);
  expect(Object.keys(ours.form).sort()).toEqual(["client_id", "client_secret", "grant_type", "scope"]);
  expect(posts[0]).toMatchObject(ours);
});

test("through the gateway, each caller signs in as MSAL would, and someone else's account is refused", async () => {
  const users = { alice: ADA, bob: "bo@contoso.example" };
  const { vendor, as } = await deploy({ connectors: ({ url }) => [connect({ baseUrl: url, users })] });
  vendor.handle(({ path }) => {
    if (path.endsWith("/token"))
      return { json: { access_token: "adas-token-Lw83", token_type: "Bearer", expires_in: 3599 } };
    return {
      json: { "/v1.0/me": ME, "/v1.0/organization": ORGANIZATION }[path] ?? { value: [{ id: "c1" }] },
    };
  });
  async function signIn(name) {
    const agent = await as(name);
    const { data } = await agent.use("authorize_connector", { connector: "office" });
    const link = new URL(
      data.url.startsWith(vendor.url)
        ? data.url
        : (await fetch(data.url, { redirect: "manual" })).headers.get("location"),
    );
    const asked = Object.fromEntries(link.searchParams);
    await fetch(`${asked.redirect_uri}?${new URLSearchParams({ code: "a-code", state: asked.state })}`);
    return { link, asked, result: await agent.read("office.list_calendars", {}) };
  }
  const { link, asked, result } = await signIn("alice");
  expect(result.data.items).toMatchObject([{ id: "c1" }]);
  expect((await signIn("bob")).result.error).toMatchObject({
    code: "auth_required",
    message: expect.stringContaining("not bo@"),
  });

  const { app, posts } = msal();
  const { scope, ...rest } = asked;
  const common = { scopes: scope.split(" "), redirectUri: asked.redirect_uri };
  const theirs = new URL(
    await app.getAuthCodeUrl({
      ...common,
      state: asked.state,
      prompt: "select_account",
      codeChallenge: asked.code_challenge,
      codeChallengeMethod: "S256",
    }),
  );
  expect([theirs.pathname, Object.fromEntries(theirs.searchParams)]).toMatchObject([link.pathname, rest]);
  const redeemed = formOf(vendor.requests.find(({ path }) => path.endsWith("/token")));
  await app.acquireTokenByCode({ ...common, code: "a-code", codeVerifier: redeemed.form.code_verifier });
  expect(posts[0]).toMatchObject(redeemed);
});

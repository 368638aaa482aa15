import { randomBytes } from "node:crypto";
import { Random } from "../random.ts";
import { type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { Books } from "./books.ts";
import { writeHistory } from "./business/history.ts";
import { Refusal } from "./errors.ts";
import { IdempotencyKeys } from "./idempotency.ts";
import { API_VERSION, isRecord } from "./objects.ts";
import { accountRoutes } from "./resources/account.ts";
import { balanceRoutes } from "./resources/balance.ts";
import { catalogRoutes } from "./resources/catalog.ts";
import { customerRoutes } from "./resources/customers.ts";
import { disputeRoutes } from "./resources/disputes.ts";
import { invoiceRoutes } from "./resources/invoices.ts";
import { paymentRoutes } from "./resources/payments.ts";
import { refundRoutes } from "./resources/refunds.ts";
import { subscriptionRoutes } from "./resources/subscriptions.ts";
import type { Routes } from "./route.ts";

type StripeStandInOptions = {
  /** The same seed gives the same people, ids and amounts on any day. Default 1. */
  seed?: number;
  /** The clock, in milliseconds. The business's history ends at its first reading. Default `Date.now`. */
  now?: () => number;
};

const routes: Routes = {
  ...accountRoutes,
  ...balanceRoutes,
  ...catalogRoutes,
  ...customerRoutes,
  ...disputeRoutes,
  ...invoiceRoutes,
  ...paymentRoutes,
  ...refundRoutes,
  ...subscriptionRoutes,
};
const findRoute = routeTable(routes);

/** Starts a stand-in for Stripe that holds a small coffee roaster's account, in memory. */
export function startStripe({ seed = 1, now = Date.now }: StripeStandInOptions = {}): Promise<StandIn> {
  const seconds = (): number => Math.floor(now() / 1000);
  const credential = ["sk", "test", randomBytes(24).toString("hex")].join("_");
  const books = new Books(new Random(seed), seconds());
  const keys = new IdempotencyKeys();
  writeHistory(books);

  function answer(request: ReceivedRequest, requestId: string, key: string | undefined): Reply {
    authenticate(request, credential, books.accountId);
    const match = findRoute(request.method, request.path);
    if (!match) throw notImplemented(request);
    const input = inputOf(request);
    const work = (): Reply => {
      const run = match.route(input, match.params.id ?? "");
      books.now = seconds();
      books.cause = { id: requestId, idempotency_key: key ?? null };
      return replyOrRefusal(() => ({ status: 200, json: run(books) }));
    };
    return key ? keys.once({ key, requestId, path: request.path, input }, work) : work();
  }

  return serve(credential, (request) => {
    const requestId = `req_${randomBytes(7).toString("hex")}`;
    const key = request.method === "POST" ? request.headers["idempotency-key"]?.toString() : undefined;
    const reply = replyOrRefusal(() => answer(request, requestId, key));
    const headers = { "request-id": requestId, "stripe-version": API_VERSION, ...reply.headers };
    return { ...reply, headers: key ? { ...headers, "idempotency-key": key } : headers };
  });
}

function authenticate({ headers }: ReceivedRequest, credential: string, accountId: string): void {
  const [scheme, token] = headers.authorization?.split(" ") ?? [];
  if (!token)
    throw new Refusal("No API key was sent. Send it as Authorization: Bearer <key>.", { status: 401 });
  const key = scheme === "Basic" ? Buffer.from(token, "base64").toString().split(":")[0] : token;
  if (key !== credential) {
    throw new Refusal("Invalid API Key provided. The demo's stand-in makes a new one each time it starts.", {
      status: 401,
    });
  }
  if ((headers["stripe-account"] ?? accountId) !== accountId) {
    throw new Refusal("The demo's stand-in has no connected accounts. Leave out Stripe-Account.", {
      status: 403,
      code: "account_invalid",
    });
  }
}

function inputOf({ query, text, body, headers }: ReceivedRequest): Record<string, unknown> {
  if (text === "") return { ...query };
  if (!isRecord(body) || headers["content-type"]?.includes("json")) {
    throw new Refusal("Send a /v1 body as application/x-www-form-urlencoded.");
  }
  return { ...query, ...body };
}

/** Lists the routes by resource, since an agent pays for every word of this. */
function notImplemented({ method, path }: ReceivedRequest): Refusal {
  const byResource = Map.groupBy(Object.keys(routes), (route) => route.split("/")[2]);
  const offer = [...byResource].map(([resource, keys]) => `${resource} (${keys.map(actionOf).join(", ")})`);
  return new Refusal(
    `The demo's stand-in for Stripe does not implement ${method} ${path}. Under /v1 it implements: ${offer.sort().join("; ")}.`,
    { status: 404 },
  );
}

function actionOf(route: string): string {
  const [method, , resource, id, child] = route.split(/ ?\//);
  if (child) return child;
  if (method === "DELETE") return resource === "subscriptions" ? "cancel" : "delete";
  if (method === "POST") return id ? "update" : "create";
  if (id === "search") return id;
  return id || !resource?.endsWith("s") ? "retrieve" : "list";
}

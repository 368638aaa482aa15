import { prettifyError, type ZodError } from "zod";
import { type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { ServiceAccount, type ServiceAccountKey, USER } from "./account.ts";
import { Refusal, type Routes } from "./route.ts";

export type GoogleStandIn = StandIn<ServiceAccountKey> & { subject: string };

function unfit(error: ZodError): Refusal {
  return new Refusal(
    400,
    "badRequest",
    `The demo's stand-in for Google cannot take this. ${prettifyError(error)}`,
  );
}

/** Serves the routes of some of Google's APIs behind a token endpoint, with a service account of their own. */
export async function serveGoogle(routes: Routes): Promise<GoogleStandIn> {
  const account = new ServiceAccount();
  const findRoute = routeTable(routes);

  function answer(request: ReceivedRequest): Reply {
    const { method, path } = request;
    if (method === "POST" && path === "/token") return account.issueToken(request);
    if (!account.admits(request)) throw new Refusal(401, "authError", "The access token is not valid.");
    const match = findRoute(method, path);
    if (match) return match.route({ ...request, params: match.params });
    const offer = Object.keys(routes).join(", ");
    throw new Refusal(
      400,
      "badRequest",
      `The demo's stand-in for Google does not implement ${method} ${path}. It implements: ${offer}.`,
    );
  }

  const standIn = await serve(account.key, (request) => replyOrRefusal(() => answer(request), unfit));
  return { ...standIn, subject: USER.emailAddress };
}

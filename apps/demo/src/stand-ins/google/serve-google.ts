import { prettifyError, ZodError } from "zod";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type Reply, type StandIn, serve } from "../serve.ts";
import { ServiceAccount, type ServiceAccountKey, USER } from "./account.ts";
import { Refusal, type Routes } from "./route.ts";

export type GoogleStandIn = StandIn<ServiceAccountKey> & { subject: string };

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

  const standIn = await serve(account.key, (request) => {
    try {
      return answer(request);
    } catch (error) {
      if (error instanceof Refusal) return error.reply;
      if (!(error instanceof ZodError)) throw error;
      const message = `The demo's stand-in for Google cannot take this. ${prettifyError(error)}`;
      return new Refusal(400, "badRequest", message).reply;
    }
  });
  return { ...standIn, subject: USER.emailAddress };
}

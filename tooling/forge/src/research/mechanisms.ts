import { isObject, textAt, valueAt } from "@connecta/kit";
import type { Mechanism } from "./schema.ts";

const TOKEN = "made-up-token-Zq81kLw4";
const CLIENT = { credential: { clientId: "made-up-client", clientSecret: "made-up-secret-Hn52xPd7" } };
const PERMISSIONS = "TODO: what the credential must be allowed to do, and where that is set.";

export const entriesOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];

type Facts = Omit<Mechanism, "id" | "source">;

function fixed(kind: Facts["kind"], credential: unknown, sends: Record<string, string>): Facts {
  return { kind, options: { credential }, sends, permissions: PERMISSIONS, refresh: "none" };
}

export const bearer = (): Facts => fixed("bearer", TOKEN, { authorization: "Bearer {credential}" });

function oauth(flowName: string, flow: unknown, baseUrl: string): Facts {
  if (flowName !== "authorizationCode" && flowName !== "clientCredentials") return { kind: "unsupported" };
  const delegated = flowName === "authorizationCode";
  // A description may give these relative to its server.
  const endpoint = (name: string): string | undefined => {
    const url = textAt(flow, name);
    return url === undefined || URL.canParse(url) ? url : (URL.parse(url, `${baseUrl}/`)?.href ?? url);
  };
  return {
    kind: delegated ? "authorization-code" : "client-credentials",
    options: CLIENT,
    sends: { authorization: "Bearer {accessToken}" },
    permissions: PERMISSIONS,
    scopes: entriesOf(valueAt(flow, "scopes")).map(([scope]) => scope),
    refresh: delegated ? "refresh-token" : "mint-again",
    authorizationUrl: endpoint("authorizationUrl"),
    tokenUrl: endpoint("tokenUrl"),
  };
}

function plain(scheme: unknown): Facts {
  const kind = (textAt(scheme, "scheme") ?? "").toLowerCase();
  if (kind === "bearer") return bearer();
  if (kind === "basic") {
    const sends = { authorization: "Basic base64({credential.user}:{credential.password})" };
    return fixed("basic", { user: "made-up-user", password: TOKEN }, sends);
  }
  const header = textAt(scheme, "in") === "header" && textAt(scheme, "name");
  return header
    ? fixed("header", TOKEN, { [header.toLowerCase()]: "{credential}" })
    : { kind: "unsupported" };
}

/** An OpenAPI description's security schemes, with those that it requires by default first. */
export function mechanismsIn(
  openapi: unknown,
  baseUrl: string,
  cite: (scheme: string) => string,
): Mechanism[] {
  const required = [valueAt(openapi, "security")]
    .flat()
    .flatMap((each) => entriesOf(each).map(([name]) => name));
  return entriesOf(valueAt(openapi, "components.securitySchemes"))
    .sort(([a], [b]) => Number(required.includes(b)) - Number(required.includes(a)))
    .flatMap(([id, scheme]) => {
      const flows = entriesOf(valueAt(scheme, "flows"));
      if (flows.length === 0) return { id, ...plain(scheme), source: cite(id) };
      return flows.map(([name, flow]) => ({
        id: flows.length > 1 ? `${id}.${name}` : id,
        ...oauth(name, flow, baseUrl),
        source: cite(id),
      }));
    });
}

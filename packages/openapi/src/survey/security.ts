import { isObject, type OperationKey } from "@connecta/kit";
import { follow, listOf, type Node, nodeOf, skipIfFlawed } from "../description.ts";
import type { Flow, Scheme, Security } from "./api.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]{1,100}$/;

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

const flowOf = (flow: unknown): Flow | undefined =>
  isObject(flow)
    ? { authorizationUrl: textOf(flow.authorizationUrl), tokenUrl: textOf(flow.tokenUrl) }
    : undefined;

function schemeOf({ type, scheme, in: place, name, flows }: Node): Scheme | undefined {
  if (type === "apiKey" && typeof name === "string") {
    const fits = place === "query" || ((place === "header" || place === "cookie") && TOKEN.test(name));
    return fits ? { type: "key", in: place, name } : undefined;
  }
  if (type === "oauth2" || type === "openIdConnect") {
    const { clientCredentials, authorizationCode } = nodeOf(flows);
    return {
      type: "token",
      word: "Bearer",
      clientCredentials: flowOf(clientCredentials),
      authorizationCode: flowOf(authorizationCode),
    };
  }
  if (type !== "http" || typeof scheme !== "string" || !TOKEN.test(scheme)) return undefined;
  if (/^basic$/i.test(scheme)) return { type: "basic" };
  // These take a handshake or a signature, not a token.
  if (/^(?:digest|negotiate|ntlm|oauth|hoba|mutual|scram.*)$/i.test(scheme)) return undefined;
  return { type: "token", word: /^bearer$/i.test(scheme) ? "Bearer" : scheme };
}

const declaredIn = (root: Node): Node => nodeOf(nodeOf(root.components).securitySchemes);

export function schemesOf(root: Node, warn: (message: string) => void): Security["schemes"] {
  const schemes = new Map<string, Scheme>();
  for (const [name, declared] of Object.entries(declaredIn(root))) {
    skipIfFlawed(`the security scheme ${name}`, warn, () => {
      const scheme = schemeOf(follow(root, declared, "it"));
      if (scheme) schemes.set(name, scheme);
      else warn(`Skipped the security scheme ${name}: it is not a bearer, basic, API-key or OAuth scheme.`);
    });
  }
  return Object.fromEntries(schemes);
}

export function securityOf(
  root: Node,
  schemes: Security["schemes"],
  operations: [OperationKey, Node][],
): Security {
  const counts = new Map<string, number>();
  const open: OperationKey[] = [];
  for (const [key, { security = root.security }] of operations) {
    const choices = listOf(security).map((choice) => Object.keys(nodeOf(choice)).sort());
    // Silence is not enough: many descriptions declare a scheme and never apply it.
    if (Array.isArray(security) && (choices.length === 0 || choices.some(({ length }) => length === 0)))
      open.push(key);
    const usable = choices.filter(
      (names) => names.length > 0 && names.every((name) => Object.hasOwn(schemes, name)),
    );
    for (const choice of new Set(usable.map((names) => JSON.stringify(names))))
      counts.set(choice, (counts.get(choice) ?? 0) + 1);
  }
  const choices = [...counts].sort((a, b) => b[1] - a[1]).map(([choice]): string[] => JSON.parse(choice));
  const unused = Object.keys(schemes).filter((name) => !choices.flat().includes(name));
  return {
    schemes,
    choices: [...choices, ...unused.map((name) => [name])],
    open,
    declared: Object.keys(declaredIn(root)).length > 0,
  };
}

import type { Connector } from "@connecta/kit";
import type { VendorConnection } from "@connecta/kit/host";

/** Something that an agent can call. Its label is `stripe POST /v1/refunds` or `stripe get_balance_summary`. */
export interface Call {
  label: string;
  /** Its name, or its method, path and id, with its description. */
  text: string;
  /** For a named tool that is one operation, that operation's label. */
  sameAs?: string;
}

export async function callsOf(connector: Connector): Promise<Call[]> {
  const { provider, title } = connector;
  const { tools, operations, session } = (await connector.open()) as VendorConnection;
  const named = tools.flatMap(({ name, description, effect, operations: uses }): Call | [] => {
    if (uses === undefined) return [];
    const [only, ...others] = uses.filter((operation) => operation.effect === effect);
    const sameAs = only && others.length === 0 ? `${provider} ${only.key}` : undefined;
    return { label: `${provider} ${name}`, text: `${title} ${name} ${description}`, sameAs };
  });
  const indexed = operations.flatMap(({ key }): Call | [] => {
    const operation = session.index.get(key);
    if (operation === undefined || operation.namedOnly !== undefined) return [];
    const note = session.vendor.vocabulary.notes?.[key] ?? "";
    return { label: `${provider} ${key}`, text: `${title} ${key} ${operation.route.id} ${note}` };
  });
  return [...named, ...indexed];
}

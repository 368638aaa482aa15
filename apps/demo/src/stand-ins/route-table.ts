import { unescape as unescapeSegment } from "node:querystring";

export type RouteMatch<Route> = { route: Route; params: Record<string, string> };

/**
 * Turns routes keyed like `"GET /v1/customers/{id}"` into a look-up by method and path.
 * Where two match, the one with fewer placeholders wins: `/customers/search` before `/customers/{id}`.
 */
export function routeTable<Route>(
  routes: Record<string, Route>,
): (method: string, path: string) => RouteMatch<Route> | undefined {
  const entries = Object.entries(routes)
    .sort(([a], [b]) => a.split("{").length - b.split("{").length)
    .map(([key, route]) => ({ template: key.split("/"), route }));

  return (method, path) => {
    const segments = `${method} ${path}`.split("/");
    for (const { template, route } of entries) {
      const params = bind(template, segments);
      if (params) return { route, params };
    }
    return undefined;
  };
}

function bind(template: string[], segments: string[]): Record<string, string> | undefined {
  if (template.length !== segments.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, expected] of template.entries()) {
    const segment = segments[index];
    if (expected.startsWith("{") && segment) params[expected.slice(1, -1)] = unescapeSegment(segment);
    else if (expected !== segment) return undefined;
  }
  return params;
}

import type { IndexSource } from "@connecta/kit";

/** An app's own token has no /me, so each operation goes to the configured user. Grants and records still say /me. */
export function sentToUser(source: IndexSource, user: string | undefined): IndexSource {
  if (user === undefined) return source;
  const root = `/users/${encodeURIComponent(user)}`;
  return {
    ...source,
    async routes() {
      const { default: routes } = await source.routes();
      return {
        default: routes.map((route) => ({ ...route, sentTo: root + route.path.slice("/me".length) })),
      };
    },
  };
}

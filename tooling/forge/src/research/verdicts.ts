import type { Route } from "@connecta/kit";
import { wordsOf } from "@connecta/kit/host";

const READS =
  /^(?:search|query|list|get|find|lookup|retrieve|fetch|count|check|validate|verify|preview|introspect)$/;
const WRITES =
  /^(?:create|add|update|edit|set|delete|remove|send|cancel|revoke|reset|trigger|logout|subscribe|unsubscribe|lock|unlock|enable|disable|activate|deactivate|approve|reject|assign|unassign|publish|restart|stop)$/;
const CREDENTIALS = /\b(?:oauth2?|tokens?|secrets?|credentials?|passwords?|api keys?|login)\b/;

/** Why an operation's method is not enough to give it a verdict, if it is not. */
export function doubtAbout({ method, path, id }: Route): string | undefined {
  const literal = path.replace(/\{[^}]*\}/g, "");
  if (CREDENTIALS.test(wordsOf(literal).join(" "))) return "it may issue or show a credential";
  const action = path.endsWith("}") ? "" : (literal.split("/").at(-1) ?? "");
  const verbs = [action, id.split(/[./]/).at(-1) ?? ""].map((text) => wordsOf(text)[0] ?? "");
  if (method === "POST" && verbs.some((verb) => READS.test(verb))) return "it is a POST that may only read";
  if (method === "GET" && verbs.some((verb) => WRITES.test(verb))) return "it is a GET that may write";
  return undefined;
}

import { branchesOf, type Schema, type Schemas } from "@connecta/kit";
import type { Operation, Place } from "@connecta/kit/host";
import { wildcard, wordsOf } from "@connecta/kit/host";
import type { Harness } from "../harness.ts";

/** A key, or `null` for an array's item. */
export type Step = string | null;

export interface ReplyField {
  operation: Operation;
  media: string;
  steps: Step[];
  /** `Schema:path` or `METHOD /path:path`. */
  label: string;
  withheld: boolean;
}

const SECRET_WORDS =
  /\b(?:secrets?|passwords?|passphrase|passcode|tokens?|credentials?|jwt|psk|pem|cvc|cvv|bearer|authorization|signature|apikey|(?:private|api|access|signing|stream|secret|license|encryption|auth|shared) keys?|(?:auth|access|recovery) codes?|(?:signed|presigned|upload|download|webhook|debugger) ur[il]|connection string)\b/;
const ABOUT_A_SECRET =
  /\b(?:ids?|at|on|count|type|name|names|status|expires|expiry|expiration|ttl|date|time|algorithm|method|prefix|suffix|enabled|required|last4)$/;

function looksSecret(key: string): boolean {
  const words = wordsOf(key).join(" ");
  return SECRET_WORDS.test(words) && !ABOUT_A_SECRET.test(words);
}

/** Whether a value of this schema can be free text, or something undeclared that could hold some. */
function holdsText(schema: Schema, schemas: Schemas, depth = 0): boolean {
  return branchesOf(schema, schemas).some((branch) => {
    const types = [branch.type ?? "string"].flat();
    if (branch.items) return depth < 3 && holdsText(branch.items, schemas, depth + 1);
    return !branch.enum && (types.includes("string") || (types.includes("object") && !branch.properties));
  });
}

/** Whether a reply field needs a judgment: its name suggests a secret, and it can hold one. */
export function mayBeSecret(key: string, schema: Schema, schemas: Schemas): boolean {
  return looksSecret(key) && holdsText(schema, schemas);
}

/**
 * Walks every admitted operation's replies, visiting each schema once for each way that the rules can meet it.
 * Returns the fields that are withheld or that look secret.
 */
export async function secretFields({ session }: Harness): Promise<ReplyField[]> {
  const { index } = session;
  const client = await session.client();
  const found: ReplyField[] = [];
  const visited = new Map<Place, Set<Schema>>();
  // Those that a hatch makes come first, so that a shared schema's canary can be fetched through one.
  const admitted = index.operations
    .filter(({ refused }) => !refused)
    .sort((a, b) => Number(!!a.namedOnly) - Number(!!b.namedOnly));

  for (const operation of admitted) {
    const { contract, replyPlace } = client.handlingOf(operation);
    for (const [media, root] of Object.entries(contract.reply ?? {})) {
      const queue = [
        { schema: root, place: replyPlace, steps: [] as Step[], owner: operation.key, path: "" },
      ];
      for (const { schema, place, steps, owner, path } of queue) {
        const key = steps.findLast((step) => step !== null);
        const field = { operation, media, steps, label: `${owner}:${path}`, withheld: place.secret };
        if (place.secret || (steps.at(-1) != null && key && mayBeSecret(key, schema, index.schemas)))
          found.push(field);
        if (place.secret) continue;
        const seen = visited.get(place) ?? new Set();
        visited.set(place, seen);
        const pending = [{ schema, owner, path }];
        for (const { schema: node, owner: nodeOwner, path: nodePath } of pending) {
          if (seen.has(node)) continue;
          seen.add(node);
          const here = { owner: nodeOwner, path: nodePath };
          const target = node.$ref === undefined ? undefined : index.schemas[node.$ref];
          if (target)
            pending.push({
              schema: target,
              ...(node.$ref?.startsWith("~") ? here : { owner: node.$ref as string, path: "" }),
            });
          for (const branch of node.anyOf ?? []) pending.push({ schema: branch, ...here });
          if (node.items) queue.push({ schema: node.items, place, steps: [...steps, null], ...here });
          const members = Object.entries(node.properties ?? {});
          if (typeof node.additionalProperties === "object") members.push(["any", node.additionalProperties]);
          for (const [name, member] of members) {
            queue.push({
              schema: member,
              place: place.child(name),
              steps: [...steps, name],
              owner: nodeOwner,
              path: nodePath ? `${nodePath}.${name}` : name,
            });
          }
        }
      }
    }
  }
  return found;
}

/** Whether an entry of a suite's `harmless` list is about this field. */
export function coveredBy(entry: string): (field: ReplyField) => boolean {
  const matches = wildcard(entry);
  return ({ label, steps }) => entry === steps.at(-1) || matches(label);
}

/** The smallest value that has `leaf` at the end of `steps`. */
export function valueWith(steps: readonly Step[], leaf: unknown): unknown {
  return steps.reduceRight((inner, step) => (step === null ? [inner] : { [step]: inner }), leaf);
}

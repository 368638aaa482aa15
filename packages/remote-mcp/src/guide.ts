import type { CallContext, Drift, Tool } from "@connecta/kit/host";
import { writeGuide } from "@connecta/kit/protocol";
import { countsOf } from "./catalog/review.ts";
import type { Server } from "./connector.ts";

const RESULTS = [
  "Results are the server's own: { content, structuredContent? }. There is no fields argument, so pick out what you need in a program.",
  "An error with toolError is in the server's words, such as for a wrong argument or a plan's limit. The call did get through.",
];

/** `tools` and `drift` are those of the caller's account. */
export function guideOf(
  { id, title, settings, preset, oauth }: Server,
  tools: readonly Tool[],
  drift: Drift | undefined,
  context: CallContext,
): string {
  const ids = Object.entries(preset?.ids ?? {})
    .filter(([, read]) => tools.some(({ name }) => name === read) && context.sees(read))
    .map(([kind, read]) => `${kind} from ${read}`);
  const counts = drift && countsOf(drift);
  const notes = [
    ...(ids.length > 0 ? [`Ids come from reads: ${ids.join(", ")}.`] : []),
    ...(preset?.notes ?? []),
    ...RESULTS,
    ...(oauth ? [`After auth_required, call authorize_connector for "${id}".`] : []),
    ...(counts
      ? [`Against the reviewed list of tools: ${counts}. An unreviewed tool counts as a write.`]
      : []),
  ];
  return writeGuide({ title, options: settings, notes, tools, operations: [] }, context);
}

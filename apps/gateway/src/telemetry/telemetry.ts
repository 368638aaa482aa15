import { lazy } from "@connecta/kit/host";
import type { Caller } from "../access/pool.ts";
import type { Log } from "../log.ts";
import type { Answer } from "../road.ts";
import type { Settings } from "../settings.ts";
import { CallMetrics, type Family } from "./metrics.ts";

/** A finished call. It holds no argument or result. */
export interface CallEvent {
  /** A tool's address, or one of the gateway's own tools. */
  address: string;
  outcome: string;
  startedAt: number;
  writeId?: string;
}

/** W3C trace context, from a request's `_meta` or its headers. */
export interface TraceCarrier {
  traceparent?: unknown;
  tracestate?: unknown;
}

/** MCP puts it in `_meta`. A client that is instrumented only for HTTP puts it in headers. */
export function carrierOf(
  meta: Record<string, unknown> | undefined,
  header: (name: string) => string | null | undefined,
): TraceCarrier | undefined {
  if (!isTracing()) return undefined;
  return meta?.traceparent === undefined
    ? { traceparent: header("traceparent"), tracestate: header("tracestate") }
    : meta;
}

/** The span of the tool that a caller is running. */
export interface CallTrace {
  id: string;
  /** Adds a finished call as its child. */
  record(event: CallEvent): void;
}

/** Where every 1.x copy of the API keeps what an SDK has registered. Until one has, the API is not even loaded. */
const OPEN_TELEMETRY = Symbol.for("opentelemetry.js.api.1");
const spans = lazy(() => import("./spans.ts"));

export function isTracing(): boolean {
  return (globalThis as { [OPEN_TELEMETRY]?: { trace?: unknown } })[OPEN_TELEMETRY]?.trace !== undefined;
}

export async function traced(
  caller: Caller,
  tool: string,
  carrier: TraceCarrier | undefined,
  run: (caller: Caller) => Promise<Answer>,
): Promise<Answer> {
  return (await spans()).inSpan(caller, tool, carrier, run);
}

/** Tells the log, the metrics and the trace of each call, as far as each is on. */
export class Telemetry {
  /** The process's own figures, from a host that has a process. */
  hostFamilies: () => Family[] = () => [];
  readonly #settings: Settings["telemetry"];
  readonly #log: Log;
  readonly #metrics: CallMetrics;

  /** Counters carry on from the gateway that this one replaces. */
  constructor(settings: Settings["telemetry"], log: Log, previous?: Telemetry) {
    this.#settings = settings;
    this.#log = log;
    this.#metrics = previous === undefined ? new CallMetrics() : previous.#metrics;
  }

  record(caller: Caller, event: CallEvent): void {
    const { metricsToken, logCalls } = this.#settings;
    if (metricsToken === undefined && !logCalls && caller.trace === undefined) return;
    const { address, outcome, startedAt, writeId } = event;
    const durationMs = Date.now() - startedAt;
    const dot = address.indexOf(".");
    const pool = caller.pool.name;
    if (metricsToken !== undefined) {
      // A host's users choose the ids of what they attach, and each id would be a series for ever.
      const target = dot === -1 ? address : caller.attached ? "(attached)" : address.slice(0, dot);
      this.#metrics.count(target, pool, outcome, durationMs);
    }
    if (dot !== -1) caller.trace?.record(event);
    if (logCalls) {
      const traceId = caller.trace?.id;
      this.#log.info("call", { caller: caller.name, pool, address, outcome, durationMs, writeId, traceId });
    }
  }

  families(): Family[] {
    return [...this.#metrics.families(), ...this.hostFamilies()];
  }
}

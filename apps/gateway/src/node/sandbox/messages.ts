import type { ProgramLimits } from "../../programs/executor.ts";

export type ToWorker = { run: string; limits: ProgramLimits } | { answer: number; json: string };

export type FromWorker =
  | { ready: true }
  | { request: number; json: string }
  | { log: string }
  /** A worker whose memory has grown or whose engine has faulted is not used again. */
  | { ended: object; reusable: boolean };

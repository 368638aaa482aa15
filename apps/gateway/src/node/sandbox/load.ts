import type { Executor } from "../../programs/executor.ts";

/** A gateway that runs no program never loads the sandbox. */
export async function loadExecutor(): Promise<Executor> {
  return (await import("./worker-executor.ts")).createWorkerExecutor();
}

import type { Agent } from "./agent.ts";

export interface Task {
  /** What the person asks for. */
  request: string;
  /** Does the task through `agent`, then throws unless the outcome is right. Calls through `auditor` are not counted. */
  run(agent: Agent, auditor: Agent): Promise<void>;
}

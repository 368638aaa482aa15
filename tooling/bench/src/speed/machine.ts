import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { whole } from "../table.ts";

export const MACHINE = [
  `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`,
  `${whole(totalmem() / 2 ** 30)} GiB`,
  `${process.platform} ${process.arch}`,
  `Node ${process.versions.node}`,
].join(", ");

export const CONDITIONS = `${MACHINE}, load average ${loadavg()[0]?.toFixed(1)} at the start`;

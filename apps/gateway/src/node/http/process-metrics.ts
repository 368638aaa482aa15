import type { Family } from "../../telemetry/metrics.ts";

/** Under the names that Prometheus's own clients use, so that stock dashboards work. */
export function processFamilies(): Family[] {
  const { user, system } = process.cpuUsage();
  const rows: [string, Family["type"], string, number][] = [
    ["process_cpu_seconds_total", "counter", "User and system CPU time.", (user + system) / 1e6],
    ["process_resident_memory_bytes", "gauge", "Resident memory.", process.memoryUsage.rss()],
    ["process_start_time_seconds", "gauge", "When the process started.", performance.timeOrigin / 1000],
  ];
  return rows.map(([name, type, help, value]) => ({ name, type, help, samples: [{ value }] }));
}

import { median } from "../../median.ts";
import { type Outcome, titleOf } from "./job.ts";
import { duration } from "./report.ts";

const [MARGIN, HEAD, FOOT, PANEL, LABEL, BAR, LINE, GAP] = [24, 74, 20, 410, 198, 130, 18, 36];
const WIDTH = 2 * (MARGIN + PANEL);

// It paints its own background, so it can be read even where a page's theme is not the system's.
const STYLE = `
svg { --paper: #fff; --edge: #d1d9e0; --ink: #1f2328; --soft: #59636e; --peer: #b4bdc7; --ours: #0969da }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --edge: #3d444d; --ink: #f0f6fc; --soft: #9198a1; --peer: #535c68; --ours: #4493f8 }
}
text { font: 11.5px system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; fill: var(--soft) }
rect { fill: var(--peer) }
line { stroke: var(--edge) }
.paper { fill: var(--paper); stroke: var(--edge) }
.title { font-size: 17px; font-weight: 600; fill: var(--ink) }
.job { font-size: 13px; font-weight: 600; fill: var(--ink) }
.ours text { fill: var(--ink) }
.ours rect { fill: var(--ours) }
`;

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function panel({ job, measured }: Outcome, x: number, y: number): string {
  const bars = measured.map((own) => ({ ...own, cpu: median(own.cpuMicros) })).sort((a, b) => a.cpu - b.cpu);
  const most = Math.max(1, ...bars.map(({ cpu }) => cpu));
  const lines = bars.map(({ name, ours, cpu }, place) => {
    const [top, length] = [16 + place * LINE, Math.max(1, Math.round((BAR * cpu) / most))];
    return (
      `<g${ours ? ' class="ours"' : ""}><text y="${top + 10}">${escaped(name)}</text>` +
      `<rect x="${LABEL}" y="${top}" width="${length}" height="12" rx="1.5"/>` +
      `<text x="${LABEL + length + 6}" y="${top + 10}">${duration(cpu)}</text></g>`
    );
  });
  const title = titleOf(job).replace(/^./, (first) => first.toUpperCase());
  const heading = `<text class="job">${escaped(title)}</text><line x2="${PANEL - MARGIN}" y1="7.5" y2="7.5"/>`;
  return [`<g transform="translate(${x} ${y})">${heading}`, ...lines, "</g>"].join("\n");
}

/** CPU per call: a panel of bars for each job, in two columns. */
export function chartOf(columns: [Outcome[], Outcome[]], machine: string): string {
  let bottom = 0;
  const panels = columns.flatMap((outcomes, column) => {
    let y = HEAD + 12;
    return outcomes.map((outcome) => {
      const drawn = panel(outcome, MARGIN + column * (PANEL + MARGIN), y);
      y += outcome.measured.length * LINE + GAP + 6;
      bottom = Math.max(bottom, y - GAP);
      return drawn;
    });
  });
  const height = bottom + FOOT + 8;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>CPU per call: Connecta beside its peers</title>
<style>${STYLE}</style>
<rect class="paper" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>
<text class="title" x="${MARGIN}" y="36">CPU per call</text>
<text x="${MARGIN}" y="55">Shorter is better, and each job has its own scale. ${escaped(machine)}.</text>
${panels.join("\n")}
</svg>
`;
}

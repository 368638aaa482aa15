export const STYLE = `
:root { color-scheme: light dark; --page: #f7f6f3; --card: #fff; --text: #1f2321; --quiet: #5f6561; --line: #e3e1da;
  --accent: #0f6b5c; --on-accent: #fff; --warn: #fcf0d6; --on-warn: #7a4b00 }
@media (prefers-color-scheme: dark) {
  :root { --page: #131615; --card: #1b1f1e; --text: #e8eae8; --quiet: #a0a8a4; --line: #2f3533;
    --accent: #63cfb7; --on-accent: #08211b; --warn: #372c14; --on-warn: #efc370 }
}
* { box-sizing: border-box }
body { margin: 0; padding: clamp(1rem, 9vh, 6rem) 1rem 2rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 28rem; margin: auto; padding: clamp(1.25rem, 6vw, 2rem); background: var(--card);
  border: 1px solid var(--line); border-radius: 14px }
main > :last-child { margin-bottom: 0 }
.brand { margin: 0 0 1.25rem; color: var(--accent); font-weight: 650 }
h1 { margin: 0 0 .75rem; font-size: 1.4rem; line-height: 1.25; letter-spacing: -.01em; overflow: hidden }
p { margin: 0 0 1rem; text-wrap: pretty }
.quiet, dt, small { color: var(--quiet); font-size: .9rem }
small { display: block }
dl { margin: 1.25rem 0; border-top: 1px solid var(--line) }
dl > div { display: grid; grid-template-columns: 6rem 1fr; gap: .75rem; align-items: baseline; padding: .65rem 0;
  border-bottom: 1px solid var(--line) }
dd, ul { margin: 0; padding: 0; list-style: none }
li + li { margin-top: .4rem }
.warning { padding: .75rem 1rem; border-radius: 8px; background: var(--warn); color: var(--on-warn); font-size: .9rem }
code, input { display: block; width: 100%; margin: .35rem 0 1rem; padding: .65rem .75rem; border: 1px solid var(--line);
  border-radius: 8px; background: var(--page); color: inherit; font: 1rem/1.4 ui-monospace, monospace }
code { user-select: all; font-size: .9rem }
input { border-color: var(--quiet) }
label { font-weight: 600 }
button, .button { display: block; width: 100%; padding: .65rem 1rem; border: 1px solid var(--line); border-radius: 8px;
  background: none; color: inherit; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer }
.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
.plain { display: inline; width: auto; padding: 0; border: 0; color: var(--quiet); font-size: .9rem; font-weight: 400;
  text-decoration: underline }
.choices { display: flex; gap: .75rem }
.or { margin: 1rem 0; text-align: center }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
`;

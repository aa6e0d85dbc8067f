export const STYLE = `
:root { color-scheme: light dark; --paper: white; --ink: #1c2128; --faint: #59636e; --rule: #d8dee4; --wash: #f6f8fa;
  --link: #0757ba; --plain: #e6eaef; --good: #d2f4d9; --on-good: #0f5323; --bad: #ffdcd7; --on-bad: #8e1519;
  --mixed: #fcefb4; --on-mixed: #633c01; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #12161c; --ink: #e3e9f0; --faint: #9ba6b2; --rule: #343c46; --wash: #1b212a; --link: #7db8ff;
    --plain: #2d353f; --good: #15391f; --on-good: #8fe3a1; --bad: #4d1c1c; --on-bad: #ffb3ab; --mixed: #43330a;
    --on-mixed: #f2d272; }
  figure > svg { filter: invert(0.93) hue-rotate(180deg); }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 68rem; color: var(--ink); background: var(--paper);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: clamp(1.25rem, 4vw, 1.75rem); line-height: 1.25; margin: 0.25rem 0 1rem; }
h2 { margin: 2.5rem 0 0.75rem; padding-bottom: 0.25rem; border-bottom: 1px solid var(--rule); }
h3 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
h4 { margin: 0.75rem 0 0.25rem; font-size: 0.9rem; }
p { margin: 0.5rem 0; }
a { color: var(--link); }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin: 1rem 0; }
code, pre { font: 0.82rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0.5rem 0; padding: 0.6rem 0.75rem; background: var(--wash); border-radius: 6px; white-space: pre-wrap;
  overflow-wrap: anywhere; }
pre code { display: block; }
.differs { margin: 0 -0.75rem; padding: 0 0.75rem; background: var(--bad); }
.answers { display: block; padding-left: 1rem; color: var(--on-bad); }
.answers span { display: block; }
.faint, figcaption { color: var(--faint); font-size: 0.875rem; }
.notice { padding: 0.5rem 0.75rem; border-left: 4px solid #bf8700; background: var(--mixed); }
.scroll { overflow-x: auto; margin: 0.5rem 0; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { color: var(--faint); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number, .unwrapped td { white-space: nowrap; }
details, .claim { padding: 0.5rem 0; border-bottom: 1px solid var(--rule); }
details details { margin-left: 0.75rem; border-bottom: 0; padding: 0.2rem 0; }
.claim:target { background: var(--wash); }
.anchor { scroll-margin-top: 9rem; }
details:has(> .anchor:target) > summary { background: var(--mixed); }
.score { margin: 0.25rem 0; }
.rules { margin: 0.25rem 0; padding: 0; list-style: none; font-size: 0.9rem; }
.rules li { padding: 0.25rem 0; }
.script { max-height: 24rem; overflow: auto; white-space: pre; }
.script code { min-height: 1lh; }
.reply { color: var(--faint); }
summary { cursor: pointer; }
.verdict { margin: 0.25rem 0; font-size: 0.9rem; }
.badge { display: inline-block; padding: 0 0.5rem; margin-right: 0.4rem; border-radius: 1rem; font-size: 0.8rem;
  font-weight: 600; white-space: nowrap; background: var(--plain); }
.good { background: var(--good); color: var(--on-good); }
.bad { background: var(--bad); color: var(--on-bad); }
.mixed { background: var(--mixed); color: var(--on-mixed); }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); gap: 1.5rem 1.25rem; }
figcaption { margin-top: 0.5rem; }
figure { margin: 0; min-width: 0; max-width: 30rem; overflow-x: auto; }
figure > svg { display: block; width: 100%; min-width: 335px; height: auto; }
@media (max-width: 40rem) {
  thead { display: none; }
  table, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; gap: 0.1rem 1rem; padding: 0.4rem 0; border-bottom: 1px solid var(--rule); }
  td, td.number, .unwrapped td { padding: 0; border: 0; min-width: 0; text-align: left; white-space: normal;
    overflow-wrap: anywhere; }
  td:first-child { flex-basis: 100%; font-weight: 600; }
  td:empty { display: none; }
  td + td::before, td.number::before { content: attr(data-title) " "; color: var(--faint); font-weight: 400; }
}
`;

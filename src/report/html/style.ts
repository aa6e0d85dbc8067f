export const STYLE = `
:root { color-scheme: light; --ink: #1c2128; --faint: #59636e; --rule: #d8dee4; --wash: #f6f8fa; }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 68rem; color: var(--ink); background: white;
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: clamp(1.25rem, 4vw, 1.75rem); line-height: 1.25; margin: 0.25rem 0 1rem; }
h2 { margin: 2.5rem 0 0.75rem; padding-bottom: 0.25rem; border-bottom: 1px solid var(--rule); }
h3 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
h4 { margin: 1rem 0 0.25rem; }
p { margin: 0.5rem 0; }
a { color: #0757ba; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin: 1rem 0; }
code, pre, .transcript td { font: 0.82rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0.5rem 0; padding: 0.6rem 0.75rem; background: var(--wash); border-radius: 6px; white-space: pre-wrap; }
pre code { display: block; }
.faint, figcaption { color: var(--faint); font-size: 0.875rem; }
.notice { padding: 0.5rem 0.75rem; border-left: 4px solid #bf8700; background: #fff8c5; }
.scroll { overflow-x: auto; margin: 0.5rem 0; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { color: var(--faint); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
.transcript { table-layout: fixed; }
.transcript td { padding: 0.15rem 0.6rem; border-bottom: 0; background: var(--wash); }
.transcript td + td { border-left: 1px solid var(--rule); }
.transcript .differs td { background: #ffebe9; }
.transcript tfoot td { font-weight: 700; border-top: 1px solid var(--rule); }
.reply { display: block; padding-left: 1rem; color: var(--faint); }
.transcript tfoot .reply { padding: 0; font-weight: 400; }
.differs .reply { color: #a40e26; }
details, .claim { padding: 0.5rem 0; border-bottom: 1px solid var(--rule); }
summary { cursor: pointer; }
.finding { margin: 0.25rem 0; font-size: 0.9rem; }
.badge { display: inline-block; padding: 0 0.5rem; margin-right: 0.4rem; border-radius: 1rem; font-size: 0.8rem;
  font-weight: 600; white-space: nowrap; background: #e6eaef; }
.good { background: #d2f4d9; color: #0f5323; }
.bad { background: #ffdcd7; color: #8e1519; }
.mixed { background: #fcefb4; color: #633c01; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem 2rem; }
figcaption { margin-top: 0.5rem; }
figure { margin: 0; min-width: 0; max-width: 42rem; }
.unwrapped td { white-space: nowrap; }
figure > svg { display: block; width: 100%; height: auto; }
`;

/** Shared by every page. Sides are named as start and end, so that the same rules serve right-to-left. */
export const baseStyle = `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --well: #f3f4f6; --line: #e2e3e6; --ink: #1f2733; --faint: #5b6472;
  --accent: #2d5fa8; --bar: #6f9bd8; --mark: #fdf0bf;
  --good: #1c6b45; --good-well: #e5f4eb; --bad: #a8352b; --bad-well: #fcecea; --doubt: #7d5400; --doubt-well: #fdf3d9;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --card: #1d2128; --well: #272c35; --line: #343a45; --ink: #e4e7ec; --faint: #a2abb9;
    --accent: #8fb8f2; --bar: #5b86c4; --mark: #4b4220;
    --good: #86d6a9; --good-well: #1b3327; --bad: #f5a097; --bad-well: #3d2322; --doubt: #ecc770; --doubt-well: #3a301a;
  }
}
* { box-sizing: border-box }
[hidden] { display: none !important }
body {
  margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.55 system-ui, "Segoe UI", "Noto Sans", "Noto Sans Arabic", sans-serif;
}
:lang(ar) body { line-height: 1.8 }
main { max-width: 52rem; margin: auto; padding: 2rem clamp(.6rem, 3vw, 1.5rem) }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.3 }
h2 { margin: 0 0 .6rem; font-size: 1.1rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1rem }
p, ul, ol { margin: .6rem 0 }
ul, ol { padding-inline-start: 1.4rem }
a { color: var(--accent) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
small { display: block; color: var(--faint); font-size: .875rem }
table { border-collapse: collapse }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: start }
pre, code, samp, kbd, figcaption { font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace }
code { font-size: .85em }
pre { margin: 0; font-size: .85rem; line-height: 1.5; tab-size: 4 }
pre code { font-size: 1em }
:is(p, li, td) > code { padding: .1em .3em; border-radius: .25rem; background: var(--well) }
:not(pre) > code { display: inline-block; max-width: 100%; line-height: 1.4 }
kbd { padding: 0 .3em; border-radius: .25rem; background: var(--mark); font-weight: 700 }
mark { display: block; background: var(--mark); color: inherit }
.card { margin-bottom: 1.25rem; padding: 1.1rem clamp(.75rem, 3vw, 1.4rem); border: 1px solid var(--line);
  border-radius: .75rem; background: var(--card) }
.problem { border-inline-start: 4px solid var(--doubt) }
.heading { display: flex; gap: 1rem; justify-content: space-between; align-items: center; margin-bottom: 1.25rem }
.facts { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: .2rem 0 0; color: var(--faint) }
.score { margin: 0; font-size: 2.2rem; font-weight: 650; white-space: nowrap }
.score small { display: inline; font-size: 1rem; font-weight: 400 }
.label { margin-bottom: .25rem; color: var(--faint); font-size: .875rem }
.banner { margin: 0 0 1.25rem; padding: .75rem 1.25rem; border-radius: .75rem; font-weight: 600 }
.tag { padding: .05rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; white-space: nowrap }
.faint { color: var(--faint); --tint: var(--well) }
.good { color: var(--good); --tint: var(--good-well) }
.bad { color: var(--bad); --tint: var(--bad-well) }
.doubt { color: var(--doubt); --tint: var(--doubt-well) }
.banner, .tag, .line, .screen { background: var(--tint, var(--well)) }
.screen, .line { padding: .6rem .8rem; border-radius: .5rem }
.screen { margin: .4rem 0; overflow-x: auto }
.line, .game { white-space: pre-wrap }
.row { display: flex; gap: .6rem; align-items: baseline; padding: .5rem 0; border-top: 1px solid var(--line) }
.row > span { flex: 1; min-width: 0 }
.row > span > code { color: var(--faint); font-size: .75rem; display: inline-block }
.row > i { min-width: 3rem; font-style: normal; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums }
summary { cursor: pointer }
summary.row::before { content: "\\203a"; width: .6rem; color: var(--faint); text-align: center }
[open] > summary.row::before { rotate: 90deg }
[dir=rtl] [open] > summary.row::before { rotate: -90deg }
.check { margin-inline-start: 1.2rem; border-top-style: dotted; font-size: .925rem }
.failure > div { padding-block-end: 1rem; padding-inline-start: 1.2rem }
.failure[open] > summary > span { font-weight: 600 }
.listing { margin: .6rem 0; border: 1px solid var(--line); border-radius: .5rem }
.listing figcaption { padding: .35rem .8rem; border-bottom: 1px solid var(--line); color: var(--faint); font-size: .8rem }
.listing pre { padding: .5rem 0; white-space: pre-wrap; counter-reset: line }
.listing code > * { display: block; padding: 0 .5rem 0 3.2rem; font-style: normal }
.listing code > ::before { content: counter(line); counter-increment: line; float: left; width: 2.5rem; margin-left: -3.2rem;
  color: var(--faint); text-align: right }
.listing code > [data-line]::before { content: attr(data-line) }
.command { user-select: all }
.command > span { display: inline-block; max-width: 100% }
.comment { white-space: pre-line }
@page { margin: 14mm }
@media print {
  :root { --page: #fff; font-size: 10pt; print-color-adjust: exact }
  main { max-width: none !important; padding: 0 }
  .card { padding: .6rem 0; border-width: 1px 0 0; border-radius: 0; margin-bottom: .4rem }
  .screen { overflow: visible; white-space: pre-wrap }
  .listing { border-radius: 0 }
  ::details-content { content-visibility: visible }
  summary.row::before { visibility: hidden }
  h2, h3, summary, figcaption, .label { break-after: avoid }
  .row, tr, .line, .banner, .listing code > * { break-inside: avoid }
}
`;

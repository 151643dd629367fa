export const classStyle = `
main { max-width: 72rem }
button, input { color: inherit; font: inherit }
button { padding: 0; border: 0; background: none; cursor: pointer; text-align: inherit }
[data-opens] { color: var(--accent) }
[data-opens]:hover { text-decoration: underline }
.button, input { padding: .35rem .8rem; border: 1px solid var(--faint); border-radius: .5rem; background: var(--card) }
.button { white-space: nowrap }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.25rem; margin-bottom: 1.25rem }
h2 + .faint { margin-top: -.5rem; font-size: .875rem }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0 1.25rem; margin: 0 }
.figures .card { display: flex; flex-direction: column-reverse; justify-content: flex-end; padding-block: .7rem }
.figures dt { color: var(--faint); font-size: .875rem }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 650 }
.halves { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 1.25rem }
.halves > * { min-width: 0 }
svg { fill: var(--bar) }
.spread { display: flex; gap: .3rem; margin: 1rem 0 0; padding: 0; list-style: none; font-size: .75rem; text-align: center }
.spread li { flex: 1; min-width: 0; white-space: nowrap }
.spread svg { display: block; width: 100%; height: 12rem; overflow: visible; margin-top: 1.2rem; border-bottom: 1px solid var(--line) }
.spread text { fill: var(--ink); font-size: .8rem; text-anchor: middle }
.rate { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 2.8rem; gap: .6rem; align-items: center; padding: .2rem 0;
  font-size: .925rem }
.rate svg { width: 100%; height: .6rem; border-radius: 1rem; background: var(--well) }
[dir=rtl] .rate svg { scale: -1 1 }
.rate > :last-child { text-align: end; white-space: nowrap }
.count { min-width: 2.2rem; text-align: center }
.names { display: flex; flex-wrap: wrap; gap: .2rem 1.25rem; padding: .2rem 0 .6rem; font-size: .925rem }
.mistake small code { display: inline-block; padding: 0 .4em; border-radius: .25rem; background: var(--well) }
.mistake .names { padding-inline-start: 4rem }
.reviews { margin: 0; padding: 0; list-style: none }
.reviews .names { padding: 0; font-size: 1rem }
.reviews li { padding: .5rem 0; border-top: 1px solid var(--line) }
.tools { display: flex; flex-wrap: wrap; gap: .6rem 1rem; align-items: center; margin-bottom: .6rem }
.tools input { flex: 0 1 24rem; min-width: 0 }
.scroller { overflow-x: auto }
#students table { width: 100%; font-size: .925rem; font-variant-numeric: tabular-nums }
#students :is(td, thead th) { text-align: center; white-space: nowrap }
#students tr > :first-child { min-width: 11rem; text-align: start }
#students tbody th { font-weight: 400 }
#students .tag { display: inline-block }
#students td.bad { background: var(--tint); font-weight: 600 }
[aria-sort=ascending] button::after { content: " \\2191" }
[aria-sort=descending] button::after { content: " \\2193" }
dialog { width: min(56rem, 100% - 1rem); max-width: none; height: 100%; max-height: calc(100% - 2rem); padding: 0 clamp(.6rem, 3vw, 1.5rem);
  border: 1px solid var(--line); border-radius: .75rem; background: var(--page); color: inherit; overscroll-behavior: contain }
dialog:has(.wide) { width: min(110rem, 100% - 1rem) }
dialog::backdrop { background: #0008 }
dialog > header { position: sticky; top: 0; z-index: 2; display: flex; gap: 1rem; justify-content: flex-end; align-items: center;
  min-height: 3.3rem; background: var(--page) }
.pair { width: 100%; table-layout: fixed }
.pair th:nth-child(odd) { width: 2.8rem }
.pair td { padding: 0 .5rem 0 0; border: 0; font: .85rem/1.5 ui-monospace, Consolas, "DejaVu Sans Mono", monospace;
  white-space: pre-wrap; tab-size: 4; vertical-align: top }
.pair td:has(+ td small) { padding-top: 1.3rem }
.pair td:nth-child(odd) { color: var(--faint); text-align: right; user-select: none }
.pair mark { min-height: 1.5em }
@media print {
  nav, .tools input, #show-all, dialog > header, [data-opens^=pair], body:has(dialog[open]) main, dialog::backdrop { display: none }
  dialog { position: absolute; inset: 0 0 auto; width: auto !important; height: auto; max-height: none; overflow: visible; margin: 0;
    padding: 0; border: 0 }
  [data-opens] { color: inherit }
  .scroller { overflow: visible }
  #students :is(td, th) { padding: .2rem .3rem }
  .halves { grid-template-columns: 1fr 1fr }
  .halves > *, .reviews small { break-inside: avoid }
}
`;

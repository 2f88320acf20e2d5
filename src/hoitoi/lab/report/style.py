"""The page's look."""

STYLE = """
:root { color-scheme: light dark; --page: #f4f1ea; --card: #fff; --ink: #22261f; --faint: #62675d;
  --rule: #e2dfd5; --bar: #62ab8f; --below: #e2a06b }
@media (prefers-color-scheme: dark) { :root { --page: #151816; --card: #1f2420; --ink: #ecebe4;
  --faint: #a5aba0; --rule: #363c36; --bar: #37826a; --below: #a8652f } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1rem .75rem; max-width: 76rem; background: var(--page);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: .5rem 0; font-size: 1.7rem; line-height: 1.25 }
h2 { margin: 2rem 0 .5rem; font-size: 1.3rem }
h3 { margin: 0 0 .4rem; font-size: 1.05rem }
p { margin: .4rem 0; max-width: 52rem }
code { font-size: .85rem }
small, .note, thead th { color: var(--faint); font-size: .8rem; font-weight: normal }
small { display: block }
.warning { padding: .4rem .75rem; border-left: 4px solid var(--below); background: var(--card) }
.cards { display: grid; gap: .75rem; margin-top: .75rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)) }
.cards.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 32rem), 1fr)) }
.cards > section { padding: .9rem .75rem; border-radius: .6rem; background: var(--card) }
table { width: 100%; border-collapse: collapse; font-size: .9rem; line-height: 1.3;
  font-variant-numeric: tabular-nums }
th, td { padding: .35rem .25rem; text-align: right; vertical-align: top }
td, thead th { overflow-wrap: normal }
th:first-child { min-width: 4.6rem; text-align: left; font-weight: normal }
thead th { vertical-align: bottom }
tbody tr { border-top: 1px solid var(--rule) }
td:has(.bar) { width: 48% }
.wide td:has(.bar) { width: auto }
.wide table { table-layout: fixed }
.wide thead th:last-child { width: 38% }
td:has(.bar) small { display: inline-block; margin-left: .4rem }
.wide td:has(.bar) small:last-child { display: block }
td small:not(.long) { white-space: nowrap }
@media (max-width: 34rem) {
  .wide tr { display: grid; grid-template-columns: 1fr 1.1fr 1.4fr }
  .wide thead th:first-child { display: none }
  .wide tbody th { grid-column: 1 / -1; padding-bottom: 0; font-weight: 600 }
  .wide :is(td, th) { width: auto !important; min-width: 0 }
  .wide tr td small { white-space: normal !important; font-size: .75rem }
}
summary { padding: .5rem .25rem; color: var(--faint); cursor: pointer }
.plot svg { width: 100%; height: auto }
.plot text { font-family: inherit !important }
.bar { position: relative; display: block; height: .9rem; margin-bottom: .15rem;
  print-color-adjust: exact }
.bar i { position: absolute; top: 0; height: 100% }
.fill { background: var(--bar) }
.below { background: var(--below) }
.bar .mark { top: -15%; height: 130%; border-left: 1px dashed var(--faint) }
.bar .interval { top: 20%; height: 60%; border: solid var(--ink); border-width: 0 1px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1px no-repeat }
"""

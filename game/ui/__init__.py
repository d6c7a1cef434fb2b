"""The kit that every screen and table is drawn with. It knows no title.

Pixels: `theme`, `paint`, `typeset` and `cache` make pictures, and `frame` and `areas` put them on the screen.
Drawing: `canvas`, with `layout`, `widgets`, `caps`, `cards` and `dice`.
Input and sound: `controls`, `actions`, `focus`, `tooltip` and `sound`.
Large text: `fitting`, `magnifier` and `prompter`.
Smoothness: `motion`, `layers`, `rota` and `easel`.
What a title's table is made from: `table`, `scenery`, `figures`, `shelves` and `story`.
Around a table: `coach` and `placing`; and for the results, `scores`, `chart` and `luck`.
"""

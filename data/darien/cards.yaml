# The Apocalypse deck: six patterns, each turned to the four worlds, so that every Horseman visits every
# world on three cards. Horsemen arrive in the order given. The 1st player gets `high` tokens, the rest `low`.
source: ours
cards:
  - {id: a1, horsemen: {pestilence: N}, high: 5, low: 2}
  - {id: a2, horsemen: {pestilence: E}, high: 5, low: 2}
  - {id: a3, horsemen: {pestilence: S}, high: 5, low: 2}
  - {id: a4, horsemen: {pestilence: W}, high: 5, low: 2}

  - {id: b1, horsemen: {death: N, war: E}, high: 6, low: 2}
  - {id: b2, horsemen: {death: E, war: S}, high: 6, low: 2}
  - {id: b3, horsemen: {death: S, war: W}, high: 6, low: 2}
  - {id: b4, horsemen: {death: W, war: N}, high: 6, low: 2}

  - {id: c1, horsemen: {war: N, famine: S}, high: 6, low: 2}
  - {id: c2, horsemen: {war: E, famine: W}, high: 6, low: 2}
  - {id: c3, horsemen: {war: S, famine: N}, high: 6, low: 2}
  - {id: c4, horsemen: {war: W, famine: E}, high: 6, low: 2}

  - {id: d1, horsemen: {famine: N, pestilence: E}, high: 6, low: 2}
  - {id: d2, horsemen: {famine: E, pestilence: S}, high: 6, low: 2}
  - {id: d3, horsemen: {famine: S, pestilence: W}, high: 6, low: 2}
  - {id: d4, horsemen: {famine: W, pestilence: N}, high: 6, low: 2}

  - {id: e1, horsemen: {death: N, famine: W}, high: 6, low: 2}
  - {id: e2, horsemen: {death: E, famine: N}, high: 6, low: 2}
  - {id: e3, horsemen: {death: S, famine: E}, high: 6, low: 2}
  - {id: e4, horsemen: {death: W, famine: S}, high: 6, low: 2}

  - {id: f1, horsemen: {war: N, pestilence: E, death: S}, high: 7, low: 2}
  - {id: f2, horsemen: {war: E, pestilence: S, death: W}, high: 7, low: 2}
  - {id: f3, horsemen: {war: S, pestilence: W, death: N}, high: 7, low: 2}
  - {id: f4, horsemen: {war: W, pestilence: N, death: E}, high: 7, low: 2}

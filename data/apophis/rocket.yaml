# The supply holds one of each. `size` is also its points; `cost` is in cards of its colour.
sections:
  - {colour: R, size: 3, cost: 3}
  - {colour: R, size: 2, cost: 2}
  - {colour: R, size: 1, cost: 1}
  - {colour: G, size: 3, cost: 3}
  - {colour: G, size: 2, cost: 2}
  - {colour: G, size: 1, cost: 1}
  - {colour: Y, size: 3, cost: 3}
  - {colour: Y, size: 2, cost: 2}
  - {colour: Y, size: 1, cost: 1}
  - {colour: B, size: 3, cost: 3}
  - {colour: B, size: 2, cost: 2}
  - {colour: B, size: 1, cost: 1}

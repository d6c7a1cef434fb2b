# Each colour pays for one part of the rocket. `id` is its letter in moves, which list colours in this order.
# The box holds 13 of each: one marks the supply and never enters play.
colours:
  - {id: R, name: red, paint: "#d8433a", role: nuclear, part: nuclear warhead, cards: 12}
  - {id: G, name: green, paint: "#3fa85a", role: deflector, part: deflector, advanced_part: fail-safe, cards: 12}
  - {id: Y, name: yellow, paint: "#e8b92e", role: fuel, part: fuel tank, cards: 12}
  - {id: B, name: blue, paint: "#3b82e0", role: guidance, part: guidance system, cards: 12}

deal: [4, 4, 3, 3]  # To each of one, two, three or four players.
draw: 2
hand_limit: 5

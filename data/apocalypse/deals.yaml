rounds: 3

# `cards` are dealt to each player from the shuffled suits, and the rest are set aside unseen.
# Each player is also handed one Chaos and one Tranquility, unless the deal shuffles its Specials in.
deals:
  - {players: 2, suits: [R, G, P], cards: 13, shuffled_specials: 3, score_swap: true}  # The Duel.
  - {players: 3, suits: [R, G, P, B], cards: 10}
  - {players: 4, suits: [R, G, P, B], cards: 8}
  - {players: 5, suits: [R, G, P, B, Y], cards: 8}
  - {players: 6, suits: [R, G, P, B, Y], cards: 7}

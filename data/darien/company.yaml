# What each Company has, pays and scores.
source: printed

stock: {scots: 12, goods: 12, tokens: 8}
box_limit: 2  # Tokens in one Action box.
starts:       # In turn order.
  - {scots: 6, shares: 1}
  - {scots: 7, shares: 2}
  - {scots: 8, shares: 3}
  - {scots: 9, shares: 4}

small_ship: {capacity: 8, embark: 2}
large_ship: {capacity: 12, embark: 3}

prices: [1, 3, 6, 10]  # Of one to four goods, Scots or shares,
further_price: 5       # and of each one more.
fee: 1                 # For using a building.
scout_price: 1

scoring:
  scot: 2
  share: 1
  silver_a_point: 5
  day_of_prayer: 5
  face_down: 2  # Lost for each such tile in the world that you govern.

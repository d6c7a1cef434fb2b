# The Buildings Grid. Any one entry of `materials` builds it; `cost` is the shares to enhance it, which
# doubles its `points`. docs/darien.md lists the effects that `basic` and `enhanced` may hold.
buildings:
  - id: camp
    name: Camp
    art: camp
    open: true
    materials: [{wood: 1}, {stone: 1}]
    terrain: [orange]
    cost: 1
    points: 3
    basic: {supplies: [{wood: 1, stone: 1}]}
    enhanced: {supplies: [{wood: 2}, {stone: 2}]}
    source: printed

  - id: quarry
    name: Quarry
    art: quarry
    open: true
    materials: [{wood: 1}]
    terrain: [purple]
    cost: 1
    points: 3
    basic: {supplies: [{stone: 2}]}
    enhanced: {supplies: [{stone: 3}]}
    source: printed

  - id: mill
    name: Mill
    art: mill
    open: true
    materials: [{stone: 1}]
    terrain: [green]
    cost: 1
    points: 3
    basic: {supplies: [{wood: 2}]}
    enhanced: {supplies: [{wood: 3}]}
    source: printed

  - id: chapel
    name: Chapel
    art: chapel
    open: true
    materials: [{wood: 1}]
    terrain: [yellow, orange, teal]
    cost: 1
    points: 3
    basic: {prayer: 2}
    enhanced: {prayer: 2, trans_world: true}
    source: ours
    printed: [name, open]

  - id: farm
    name: Farm
    art: farm
    materials: [{wood: 1, stone: 1}]
    terrain: [yellow]
    cost: 1
    points: 2
    basic: {trade: {silver_a_tile: 1}}
    enhanced: {trade: {silver_a_tile: 1, silver: 2}}
    source: ours
    printed: [name, basic]  # The rules do not say how much a tile pays, or when.

  - id: lookout
    name: Lookout
    art: lookout
    materials: [{stone: 1}]
    terrain: [orange, yellow, teal]
    cost: 1
    points: 3
    basic: {free_scouts: 2}
    enhanced: {free_scouts: 2, trans_world: true}
    source: ours

  - id: warehouse
    name: Warehouse
    art: warehouse
    materials: [{wood: 1, stone: 1}]
    terrain: [yellow, orange, teal]
    cost: 2
    points: 4
    basic: {trade: {goods: 2}}
    enhanced: {trade: {goods: 3}}
    source: ours
    printed: [name, materials]

  - id: bonded_warehouse  # The printed grid has a second Warehouse row.
    name: Bonded Warehouse
    art: bonded_warehouse
    materials: [{wood: 3}]
    terrain: [green, orange, yellow, teal]
    cost: 4
    points: 6
    basic: {trade: {silver: 2}}
    enhanced: {trade: {silver: 4}}
    source: ours

  - id: arsenal
    name: Arsenal
    art: arsenal
    materials: [{wood: 1, stone: 3}]
    terrain: [yellow, orange, purple]
    cost: 4
    points: 7
    basic: {waives_fees: true}
    enhanced: {waives_fees: true, trans_world: true}
    source: ours
    printed: [name, basic]

  - id: church
    name: Church
    art: church
    materials: [{wood: 2, stone: 2}]
    terrain: [yellow, orange, green]
    cost: 5
    points: 8
    basic: {trade: {shares: 2}}
    enhanced: {trade: {scots: 1}}
    source: ours
    printed: [name, basic, enhanced]

  # The guardians.
  - id: harbour
    name: Harbour
    art: harbour
    materials: [{wood: 1, stone: 1}]
    terrain: [green, purple, orange, yellow]
    coast: true
    cost: 2
    points: 4
    basic: {guards: pestilence, repels: 1, landing: true, large_ship: true}
    enhanced: {guards: pestilence, repels: 2, landing: true, large_ship: true, trans_world: true}
    source: printed

  - id: infirmary
    name: Infirmary
    art: infirmary
    materials: [{wood: 2}]
    terrain: [green, orange, yellow, teal]
    cost: 2
    points: 4
    basic: {guards: death, repels: 1}
    enhanced: {guards: death, repels: 2, trans_world: true}
    source: ours
    printed: [materials, terrain, cost, points, basic, enhanced]

  - id: fort
    name: Fort
    art: fort
    copies: 2
    materials: [{stone: 2}]
    terrain: [purple, orange, yellow, teal]
    cost: 2
    points: 4
    basic: {guards: war, repels: 1}
    enhanced: {guards: war, repels: 2, trans_world: true}
    source: ours
    printed: [name, materials, terrain, cost, points, basic, enhanced]

  - id: granary
    name: Granary
    art: granary
    materials: [{wood: 1, stone: 1}]
    terrain: [orange, yellow, teal]
    cost: 2
    points: 5
    basic: {guards: famine, repels: 1}
    enhanced: {guards: famine, repels: 2, trans_world: true}
    source: ours
    printed: [basic, enhanced]

  # The Governor's Houses.
  - &house
    id: house_pestilence
    name: Pestilence House
    art: house_pestilence
    house: true
    materials: [{wood: 2, stone: 2}]
    terrain: [green, purple, orange, yellow]
    cost: 5
    points: 9
    basic: {shelters: pestilence}
    enhanced: {shelters: pestilence, trans_world: true}
    source: ours
    printed: [house, basic, enhanced]

  - <<: *house
    id: house_death
    name: Death House
    art: house_death
    basic: {shelters: death}
    enhanced: {shelters: death, trans_world: true}

  - <<: *house
    id: house_war
    name: War House
    art: house_war
    basic: {shelters: war}
    enhanced: {shelters: war, trans_world: true}

  - <<: *house
    id: house_famine
    name: Famine House
    art: house_famine
    basic: {shelters: famine}
    enhanced: {shelters: famine, trans_world: true}

# The World Board and the Horsemen Board. The zones are in the order of the six-sided die.
zones:
  - id: north_america
    name: North America
    at: [150, 119]
    spots:
      - {spot: 3, penalty: [{prestige: -1}]}
      - {spot: 6, penalty: [{wisdom: -1}]}
      - {spot: 8, penalty: [{prestige: -1}]}
      - {spot: 9, penalty: [{horseman: 1}]}
  - id: south_america
    name: South America
    at: [265, 312]
    spots:
      - {spot: 2, penalty: [{zeal: -1}]}
      - {spot: 5, penalty: [{zeal: -1}]}
      - {spot: 7, penalty: [{spiritual: -1}]}
      - {spot: 9, penalty: [{horseman: 1}]}
  - id: europe
    name: Europe
    at: [470, 110]
    spots:
      - {spot: 3, penalty: [{wisdom: -1}]}
      - {spot: 5, penalty: [{prestige: -1}]}
      - {spot: 7, penalty: [{wisdom: -1}]}
      - {spot: 9, penalty: [{horseman: 1}]}
  - id: africa
    name: Africa
    at: [550, 312]
    spots:
      - {spot: 4, penalty: [{zeal: -1}]}
      - {spot: 6, penalty: [{spiritual: -1}]}
      - {spot: 7, penalty: [{wisdom: -1}]}
      - {spot: 8, penalty: [{horseman: 1}]}
  - id: asia
    name: Asia
    at: [760, 119]
    spots:
      - {spot: 2, penalty: [{general: -1}]}
      - {spot: 4, penalty: [{wisdom: -1}]}
      - {spot: 6, penalty: [{zeal: -1}]}
      - {spot: 8, penalty: [{prestige: -1}]}
      - {spot: 10, penalty: [{horseman: 1}]}
  - id: australia
    name: Australia
    at: [850, 312]
    spots:
      - {spot: 5, penalty: [{prestige: -1}]}
      - {spot: 7, penalty: [{horseman: 1}]}
      - {spot: 9, penalty: [{spiritual: -1}]}

# Each has six stops. The seventh step is the centre.
horsemen:
  - id: death
    name: Death
    colour: "#e8e4da"
    faces: [1, 2, 3]
    stops:
      - [{spiritual: -2}]
      - [{divinity: -1, who: all}]
      - [{spiritual: -3}]
      - [{divinity: -2, who: all}]
      - [{spiritual: -4}]
      - [{divinity: -3, who: all}]
  - id: famine
    name: Famine
    colour: "#2b2a30"
    faces: [4, 5, 6]
    stops:
      - [{wisdom: -2}, {zeal: -2}]
      - [{wisdom: -2}, {zeal: -2}]
      - [{wisdom: -2}, {zeal: -2}, {prestige: -1}]
      - [{wisdom: -3}, {zeal: -3}]
      - [{wisdom: -3}, {zeal: -3}, {prestige: -1}]
      - [{wisdom: -4}, {zeal: -4}]
  - id: war
    name: War
    colour: "#c8372d"
    faces: [7, 8, 9]
    stops:
      - [{demon: 2}]
      - [{zeal: -1}, {demon: 2}]
      - [{demon: 3}]
      - [{zeal: -2}, {demon: 3}]
      - [{demon: 4}]
      - [{demon: 1, where: each}]
  - id: disease
    name: Disease
    colour: "#5f9a3f"
    faces: [10, 11, 12]
    stops:
      - [{prestige: -3}]
      - [{prestige: -2}, {wisdom: -2}]
      - [{prestige: -3}, {draw: -1, who: one}]
      - [{prestige: -4}, {wisdom: -2}]
      - [{prestige: -4}, {draw: -1, who: all}]
      - [{prestige: -6}, {corruption: 1, who: all}]

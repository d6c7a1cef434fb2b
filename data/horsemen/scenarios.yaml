- id: intro
  name: First game
  emblem: malaise
  intent: Malaise, with a set deck of events and no ritual. Survive to the end of the last hour.
  hours: 6
  fixed_events: [pit_of_unhappiness, death_of_a_prophet, the_giants, death_rides_again, fire_and_brimstone]
  hooks:
    - {perm: [{corruption: 1, who: all}], when: hour_end}
    - {rule: no_ritual}
    - {rule: full_final_hour}

- id: malaise
  name: Malaise
  emblem: malaise
  intent: Corruption creeps up every hour, and unlocks your powers as it comes. Survive, and bind it.
  hours: 6
  events: [pit_of_unhappiness]
  hooks:
    - {perm: [{corruption: 1, who: all}], when: hour_end}

- id: beelzebub
  name: Beelzebub
  emblem: beelzebub
  intent: Flies breed on every empty shore that no hero guards. Spread out, and end with three zones clear.
  hours: 11
  events: [a_humming_in_the_walls, the_sky_goes_black]
  hooks:
    - upkeep: [{demon: 1, where: {having: {all_of: [{q: demons, max: 0}, {q: heroes_here, max: 0}]}}}]
  victory: {q: {count_zones: {q: demons, max: 0}}, min: 3}

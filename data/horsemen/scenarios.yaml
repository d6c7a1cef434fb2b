# A scenario's `win_rate` is measured, by the method in docs/figures.md.

- id: intro
  name: First game
  emblem: malaise
  intent: Malaise, with a set deck of events and no ritual. Live through the last hour.
  hours: 6
  win_rate: 99
  fixed_events: [pit_of_unhappiness, death_of_a_prophet, the_giants, death_rides_again, fire_and_brimstone]
  hooks:
    - {perm: [{corruption: 1, who: all}], when: hour_end}
    - {rule: no_ritual}
    - {rule: full_final_hour}

# Easy

- id: malaise
  name: Malaise
  emblem: malaise
  intent: Corruption creeps up every hour, and unlocks your powers as it comes.
  hours: 6
  win_rate: 88
  events: [pit_of_unhappiness]
  hooks:
    - {perm: [{corruption: 1, who: all}], when: hour_end}

- id: bribery
  name: Bribery
  emblem: bribery
  intent: Relics are sold blind unless you bribe, with the very prestige that you need to win.
  hours: 8
  win_rate: 75
  events: [thirty_pieces_of_silver]
  hooks:
    - {rule: random_purchase, unless: [{prestige: -3}]}
  victory: {q: {team: prestige}, min: {per: heroes, each: 14}}

- id: beelzebub
  name: Beelzebub
  emblem: beelzebub
  intent: Flies breed on every empty shore that no hero guards, so spread out.
  hours: 11
  win_rate: 65
  events: [a_humming_in_the_walls, the_sky_goes_black]
  hooks:
    - upkeep: [{demon: 1, where: {having: {all_of: [{q: demons, max: 0}, {q: heroes_here, max: 0}]}}}]
  victory: {q: {count_zones: {q: demons, max: 0}}, min: 3}

# Middling

- id: asmodeus
  name: Asmodeus
  emblem: asmodeus
  intent: Each hour's host is one demon larger than the last, so save your great sacrifices.
  hours: 8
  tier: mid
  win_rate: 56
  events: [seven_bridegrooms]
  hooks:
    - upkeep: [{demon: {per: hours_played}}]
    - {upkeep: [{demon: -3, where: most}], if: &alone {q: heroes, min: 1, max: 1}}
  victory: {every_zone: {q: demons, max: 2}}

- id: cthulhu
  name: Cthulhu
  emblem: cthulhu
  intent: He devours a second relic every hour, so buy double or starve.
  hours: 8
  tier: mid
  win_rate: 60
  events: [the_stars_are_right]
  hooks:
    - {rule: extra_sacrifice}
  victory: {every_hero: {q: relics_owned, min: 8}}

- id: abbadon
  name: Abbadon
  emblem: abbadon
  intent: Each hour a die bans one Form of relic, so own a little of everything.
  hours: 11
  tier: mid
  win_rate: 50
  events: [the_key_of_the_abyss, locusts_with_human_faces]
  hooks:
    - when: hour_start
      perm:
        - roll: 1
          results:
            - {faces: [1], effects: [{rule: ban_trait, trait: weapon}]}
            - {faces: [2], effects: [{rule: ban_trait, trait: armor}]}
            - {faces: [3], effects: [{rule: ban_trait, trait: vessel}]}
            - {faces: [4], effects: [{rule: ban_trait, trait: scripture}]}
            - {faces: [5], effects: [{rule: ban_trait, trait: tool}]}
            - {faces: [6], effects: [{rule: ban_trait, trait: rite}]}
  victory: {every_hero: {q: forms_owned, min: 4}}

- id: pazuzu
  name: Pazuzu
  emblem: pazuzu
  intent: Only Famine rides, so every step in the game lands on one road.
  hours: 11
  tier: mid
  win_rate: 56
  events: [the_south_west_wind, lamashtu_at_the_cradle]
  hooks:
    - {rule: horsemen_redirect, which: famine}
    - {perm: [{horseman: 1, which: famine}], when: hour_end, if: {every_nth_hour: 3}}
  victory: {q: {stop: famine}, max: 3}

- id: behemoth
  name: Behemoth
  emblem: behemoth
  intent: No ritual binds him. Chase him across the world, and bring him down before time runs out.
  hours: 11
  tier: mid
  win_rate: 65
  events: [grass_of_a_thousand_hills, bones_like_beaten_bronze]
  pieces: [{id: behemoth, name: Behemoth, art: tusks, spots: 2}]
  hooks:
    - {perm: [{figure: behemoth}], when: hour_start}
    - {rule: figure_takes_wounds, kind: behemoth}
    - {perm: [{divinity: -2, who: {having: {q: {tokens: behemoth}, min: 1}}}], when: attack}
    - {perm: [{win: true}], when: demon_removed, if: &slain {q: wounds, min: {per: heroes, each: 25}}}
    - {rule: no_ritual}
  victory: *slain

- id: cronus
  name: Cronus
  emblem: cronus
  intent: Every fifth hour he fills the fullest circle to the brim, and eats your zeal.
  hours: 13
  tier: mid
  win_rate: 52
  events: [the_swaddled_stone, tartarus_unbarred]
  hooks:
    - {perm: [{zeal: -1, who: all}], when: zone_reaches_10}
    - {perm: [{demon: {fill_to: 10}, where: most}], when: hour_end, if: {every_nth_hour: 5}}
    - {upkeep: [{demon: -1, where: most}], if: *alone}
  victory: {every_hero: {q: zeal, min: 4}}

- id: louhi
  name: Louhi
  emblem: louhi
  intent: A zone's last demon slips away to another, unless you spend wisdom to pin it.
  hours: 13
  tier: mid
  win_rate: 35
  events: [the_sun_and_moon_stolen, the_hags_frost]
  hooks:
    - when: demon_removed
      if: {q: demons, max: 0}
      perm: [{may_pay: [{wisdom: -3}], else: [{demon: 1, where: elsewhere}]}]
  victory: {every_zone: {q: demons, max: 1}}

- id: typhon
  name: Typhon
  emblem: typhon
  intent: His storm hunts the strongest hero, who must pay to flee it or bleed to stay.
  hours: 13
  tier: mid
  win_rate: 50
  events: [a_hundred_voices, the_stolen_sinews]
  pieces: [{id: storm, name: Typhon, art: storm}]
  hooks:
    - {perm: [{figure: storm, who: {most: divinity}}], when: hour_start}
    - {perm: [{zeal: -1}, {prestige: -1}], when: leave_zone, if: &stormy {q: {tokens: storm}, min: 1}}
    - {perm: [{divinity: -1, who: {having: *stormy}}], when: attack}
  victory: {q: fallen, max: 0}

# Hard

- id: hades
  name: Hades
  emblem: hades
  intent: Every demon that you leave alive is two by the next hour, so clear zones to the last.
  hours: 11
  tier: hard
  win_rate: 23
  events: [charons_fare, cerberus_unleashed]
  hooks:
    - {perm: [{demon: {per: demons}, where: each}], when: hour_end}
    - action: [{prestige: -3}, {demon: -2, where: zone}]
  victory: {q: {stop: death}, max: 2}

- id: mephistopheles
  name: Mephistopheles
  emblem: mephistopheles
  intent: Your followers must garrison the world, and where they are missing he takes your soul.
  hours: 13
  tier: hard
  win_rate: 35
  events: [the_black_poodle, walpurgis_night]
  hooks:
    - {rule: zone_followers}
    - upkeep: [{station: 2, who: all}]
  victory: {every_zone: {q: stationed, min: 2}}

- id: lilith
  name: Lilith
  emblem: lilith
  intent: Wherever she lands the demons turn to taint, which someone must go and cleanse.
  hours: 13
  tier: hard
  win_rate: 29
  events: [the_screech_owls_nest, the_lilin_hatch]
  pieces:
    - {id: lilith, name: Lilith, art: owl, spots: 1, covers: true}
    - {id: taint, name: taint token, art: drop, spots: 1}
  hooks:
    - {perm: [{figure: lilith}], when: hour_start}
    - when: hour_start
      perm:
        - {token: {per: heroes, every: 2}, kind: taint, where: {having: &haunted {q: {tokens: lilith}, min: 1}}}
    - {rule: demons_to_tokens, kind: taint}
    - {perm: [{token: -1, kind: taint}, {corruption: 1}], when: enter_zone, if: &tainted {q: {tokens: taint}, min: 1}}
    - {action: [{token: -1, kind: taint}, {or: [[{general: -2}], [{spiritual: -2}]]}], if: *tainted}
    - {perm: [{divinity: -1, who: {having: *haunted}}], when: attack}
  victory: {q: {all_tokens: taint}, max: 3}

- id: iblis
  name: Iblis
  emblem: iblis
  intent: He burns the circles away spot by spot, and demons crawl out of the ruins.
  hours: 15
  tier: hard
  win_rate: 40
  events: [smokeless_fire, the_throne_upon_the_water]
  hooks:
    - {perm: [{destroy: 1}], when: hour_end}
    - upkeep: [{demon: 1, where: {having: &ruined {q: {tokens: destroyed}, min: 4}}}]
  victory: {q: {count_zones: {all_of: [*ruined, {q: demons, min: 1}]}}, max: 0}

- id: leviathan
  name: Leviathan
  emblem: leviathan
  intent: Each event that you prevent floods a zone, and shuts you out until it is drained.
  hours: 15
  tier: hard
  win_rate: 27
  events: [the_deep_boils_like_a_pot, fountains_of_the_great_deep]
  pieces: [{id: flood, name: flood token, art: wave}]
  hooks:
    - {perm: &flooding [{token: {per: heroes}, kind: flood}], when: prevent}
    - {perm: *flooding, when: hour_end, if: {every_nth_hour: 4}}
    - {rule: no_free_move, into: {q: {tokens: flood}, min: 1}}
    - action: [{general: -4}, {token: -1, kind: flood, where: zone}]
      if: {q: {all_tokens: flood}, min: 1}
  victory: {q: {all_tokens: flood}, max: 1}

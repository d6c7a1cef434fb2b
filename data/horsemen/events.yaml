# Each row has a column for 2 heroes, to which 3 and 4 heroes add theirs. Column 1 is for a lone hero, by itself.

# The introductory game's five. The first is Malaise's own; the others may be dealt in any game

- id: pit_of_unhappiness
  name: Pit of Unhappiness
  art: {motif: pit, backdrop: spiral, glass: ash}
  intent: It starts small and deepens, and nobody can afford to fill it in the first hour.
  prevent:
    1: [{prestige: -7}, {zeal: -6}]
    2: [{prestige: -14}, {zeal: -12}]
    3: [{wisdom: -12}]
    4: [{general: -13}]
  rows:
    - {1: [{demon: 4}], 2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{zeal: -4}], 2: [{zeal: -5}, {demon: 3}], 3: [{wisdom: -5}], 4: [{prestige: -5}]}
    - 1: [{prestige: -3}, {demon: 3}]
      2: [{prestige: -8}, {demon: 4, where: most}]
      3: [{demon: 4}]
      4: [{demon: 5}]
  omen: [{perm: [{zeal: -1}], when: free_move}]

- id: death_of_a_prophet
  name: Death of a Prophet
  art: {motif: prophet, backdrop: arches, glass: night, accent: candle}
  intent: The blow falls at once, so prevent it now or not at all.
  prevent:
    1: [{wisdom: -7}, {spiritual: -1}]
    2: [{wisdom: -10}, {spiritual: -5}]
    3: [{prestige: -8}]
    4: [{zeal: -9}]
  rows:
    - 1: [{spiritual: -2}, {wisdom: -4}]
      2: [{spiritual: -5}, {wisdom: -5}]
      3: [{spiritual: -3}, {prestige: -2}]
      4: [{spiritual: -3}, {zeal: -2}]
    - {1: [{demon: 3, who: one}], 2: [{demon: 4, who: {most: spiritual}}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {1: [{divinity: -1}], 2: [{divinity: -1, who: all}, {wisdom: -2}]}
  omen: [{perm: [{spiritual: -1}], when: resolve_relic, trait: revelation}]

- id: the_giants
  name: The Giants
  art: {motif: giant, backdrop: hills, glass: teal}
  intent: They march on the same ground twice. Buy them off, or meet them there.
  prevent: {1: [{zeal: -6}, {general: -5}], 2: [{zeal: -14}, {general: -8}], 3: [{prestige: -12}], 4: [{wisdom: -11}]}
  rows:
    - {1: [{demon: 3}], 2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - 1: [{demon: 3, where: most}]
      2: [{demon: 4, where: most}, {zeal: -2}]
      3: [{zeal: -3}]
      4: [{demon: 2, where: least}]
    - {1: [{zeal: -1}, {divinity: -1}], 2: [{demon: 2, who: all}, {zeal: -2}]}
  omen: [{upkeep: [{demon: 1, where: most}]}]

- id: death_rides_again
  name: Death Rides Again
  art: {motif: skull, backdrop: clouds, glass: ash, accent: horse}
  intent: The ride comes late, which leaves time to gather the price or a Prayer.
  prevent:
    1: [{spiritual: -3}, {prestige: -6}]
    2: [{spiritual: -6}, {prestige: -11}]
    3: [{wisdom: -9}]
    4: [{zeal: -8}]
  rows:
    - {1: [{prestige: -4}], 2: [{prestige: -5}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {1: [{spiritual: -2}], 2: [{spiritual: -3}, {general: -3}], 3: [{general: -3}], 4: [{horseman: 1}]}
    - {1: [{horseman: 1, which: death}], 2: [{horseman: 2, which: death}], 3: [{horseman: 1}], 4: [{spiritual: -1}]}
  omen: [{perm: [{divinity: -1, who: one}], when: horseman_advances}]

- id: fire_and_brimstone
  name: Fire and Brimstone
  art: {motif: volcano, backdrop: flames, glass: ruby}
  intent: Pay in followers, or in blood and burning ground.
  prevent: {1: [{general: -12}], 2: [{wisdom: -8}, {general: -15}], 3: [{general: -11}], 4: [{general: -12}]}
  rows:
    - {1: [{demon: 3}], 2: [{demon: 1, where: each}], 3: [{demon: 2}], 4: [{demon: 4}]}
    - 1: [{or: [[{general: -4}], [{divinity: -3}]]}]
      2: [{or: [[{wisdom: -5}, {zeal: -4}], [{divinity: -5}]]}]
      3: [{general: -4}]
      4: [{general: -3}]
    - {1: [{demon: 2, where: most}], 2: [{demon: 4, where: most}], 3: [{divinity: -2}], 4: [{divinity: -2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: flame}]

# The other scenarios' own, one for each stage

- id: a_humming_in_the_walls
  name: A Humming in the Walls
  art: {motif: fly, backdrop: lattice, glass: gold}
  intent: The swarm fills the quiet places first, just those that you mean to keep clear.
  prevent:
    1: [{wisdom: -3}, {prestige: -2}]
    2: [{wisdom: -8}, {prestige: -8}]
    3: [{zeal: -10}]
    4: [{general: -10}]
  rows:
    - 1: [{demon: 1, where: least}]
      2: [{demon: 2, where: least}, {wisdom: -2}]
      3: [{demon: 2, where: least}]
      4: [{zeal: -4}]
    - {1: [{prestige: -2}], 2: [{prestige: -7}], 3: [{wisdom: -4}], 4: [{demon: 3, where: least}]}
    - {1: [{demon: 2}], 2: [{demon: 4}, {demon: 3}], 3: [{demon: 4}], 4: [{demon: 4}]}
  omen: [{perm: [{prestige: -1}], when: resolve_relic, trait: vessel}]

- id: the_sky_goes_black
  name: The Sky Goes Black
  art: {motif: eclipse, backdrop: clouds, glass: night, accent: fly}
  stage: 2
  intent: The swarm settles everywhere at once, and undoes hours of sweeping.
  prevent: {1: [{zeal: -4}, {wisdom: -5}], 2: [{zeal: -12}, {wisdom: -11}], 3: [{prestige: -12}], 4: [{general: -13}]}
  rows:
    - {1: [{wisdom: -1}], 2: [{wisdom: -5}, {demon: 3}], 3: [{zeal: -3}], 4: [{demon: 4}]}
    - {1: [{demon: 1}, {demon: 2}], 2: [{demon: 1, where: each}], 3: [{demon: 5}], 4: [{demon: 1, where: each}]}
    - 1: [{horseman: 1, which: disease}]
      2: [{horseman: 1, which: disease}, {demon: 2}]
      3: [{prestige: -4}]
      4: [{zeal: -3}]
  omen: [{perm: [{demon: 1}], when: enter_zone}]

- id: thirty_pieces_of_silver
  name: Thirty Pieces of Silver
  art: {motif: coins, backdrop: scales, glass: ash}
  intent: The bribe is just the prestige that you need, and the demons can smell it on you.
  prevent: {1: [{wisdom: -7}, {zeal: -6}], 2: [{wisdom: -15}, {zeal: -12}], 3: [{general: -15}], 4: [{general: -14}]}
  rows:
    - 1: [{or: [[{prestige: 3}, {corruption: 2}], [{zeal: -2}]]}]
      2: [{or: [[{prestige: 6}, {corruption: 4}], [{zeal: -6}]]}]
      3: [{wisdom: -6}]
      4: [{zeal: -5}]
    - 1: [{perm: [{prestige: -1}], when: acquire, until: hour}, {demon: 6}]
      2: [{perm: [{prestige: -2}], when: acquire, until: hour}, {demon: 9}]
      3: [{demon: 4}]
      4: [{demon: 4}]
    - 1: [{demon: {per: prestige, every: 2, up_to: 3}, who: one}]
      2: [{demon: {per: prestige, every: 2, up_to: 3}, who: all}, {spiritual: -3}]
  omen: [{upkeep: [{prestige: -1, who: {most: prestige}}]}]

- id: seven_bridegrooms
  name: Seven Bridegrooms
  art: {motif: wedding_rings, backdrop: arches, glass: ruby, accent: skull}
  intent: Its last hour charges you for every demon that Asmodeus has piled up.
  prevent:
    1: [{wisdom: -4}, {spiritual: -1}]
    2: [{wisdom: -8}, {spiritual: -5}]
    3: [{zeal: -14}]
    4: [{prestige: -15}]
  rows:
    - {1: [{wisdom: -1}], 2: [{wisdom: -5}], 3: [{prestige: -5}], 4: [{zeal: -6}]}
    - 1: [{spiritual: -1}]
      2: [{demon: 3, where: least}, {spiritual: -2}]
      3: [{demon: 5, where: least}]
      4: [{demon: 5, where: least}]
    - 1: [{general: {per: demons, every: 3, each: -1, up_to: 4}}]
      2: [{general: {per: demons, each: -1, up_to: 10}}]
      3: [{demon: 4}]
      4: [{demon: 5}]
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: rite}]

- id: the_stars_are_right
  name: The Stars Are Right
  art: {motif: tentacle, backdrop: stars, glass: teal}
  intent: It drives thin decks mad, and then taxes the very purchases that would cure them.
  prevent:
    1: [{wisdom: -7}, {prestige: -5}]
    2: [{wisdom: -15}, {prestige: -8}]
    3: [{zeal: -12}]
    4: [{prestige: -12}]
  rows:
    - {1: [{draw: -1}, {wisdom: -3}], 2: [{draw: -1, who: all}, {wisdom: -9}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - 1: [{corruption: 2, who: {having: {q: relics_owned, max: 8}}}, {demon: 3}]
      2: [{corruption: 2, who: {having: {q: relics_owned, max: 8}}}, {demon: 7}]
      3: [{demon: 4}]
      4: [{demon: 4}]
    - 1: [{perm: [{divinity: -1}], when: acquire, until: hour}, {spiritual: -3}]
      2: [{perm: [{divinity: -1}], when: acquire, until: hour}, {spiritual: -4}]
      3: [{prestige: -3}]
      4: [{prestige: -4}]
  omen: [{perm: [{wisdom: -1}], when: acquire}]

- id: the_key_of_the_abyss
  name: The Key of the Abyss
  art: {motif: keyhole, backdrop: spiral, glass: ruby, accent: locust}
  intent: It adds a ban of its own to Abbadon's, so count what you could still place.
  prevent: {1: [{zeal: -6}, {wisdom: -4}], 2: [{zeal: -10}, {wisdom: -10}], 3: [{prestige: -10}], 4: [{general: -11}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{rule: ban_trait, trait: air, until: hour}, {prestige: -1}]
      2: [{rule: ban_trait, trait: air, until: hour}, {prestige: -4}]
      3: [{prestige: -3}]
      4: [{wisdom: -3}]
    - 1: [{rule: ban_trait, trait: flame, until: hour}, {demon: 2}]
      2: [{rule: ban_trait, trait: flame, until: hour}, {demon: 4}]
      3: [{zeal: -3}]
      4: [{demon: 2}]
  omen: [{rule: cancel_trait, trait: tool}]

- id: locusts_with_human_faces
  name: Locusts with Human Faces
  art: {motif: locust, backdrop: shards, glass: amber, accent: crown}
  stage: 2
  intent: They sting only heroes who own fewer than four Forms, so buy for variety in time.
  prevent:
    1: [{prestige: -6}, {zeal: -5}]
    2: [{prestige: -12}, {zeal: -9}]
    3: [{wisdom: -11}]
    4: [{general: -12}]
  rows:
    - {1: [{demon: 2}, {prestige: -2}], 2: [{demon: 6}, {prestige: -4}], 3: [{demon: 4}], 4: [{demon: 4}]}
    - 1: [{divinity: -3, who: {having: {q: forms_owned, max: 3}}}, {zeal: -1}]
      2: [{divinity: -3, who: {having: {q: forms_owned, max: 3}}}, {zeal: -3}]
      3: [{zeal: -3}]
      4: [{wisdom: -3}]
    - 1: [{rule: cancel_trait, trait: armor, until: hour}, {demon: 4}]
      2: [{rule: cancel_trait, trait: armor, until: hour}, {demon: 4}]
      3: [{demon: 3}]
      4: [{demon: 3}]
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: weapon}]

- id: the_south_west_wind
  name: The South-West Wind
  art: {motif: whirlwind, backdrop: hills, glass: amber, accent: wheat}
  intent: It grows with Famine's lead, so rein him in before the second gust.
  prevent: {1: [{wisdom: -3}, {zeal: -3}], 2: [{wisdom: -8}, {zeal: -8}], 3: [{prestige: -9}], 4: [{prestige: -9}]}
  rows:
    - {1: [{horseman: 1, which: famine}], 2: [{horseman: 1, which: famine}], 3: [{prestige: -3}], 4: [{demon: 2}]}
    - 1: [{general: {per: {stop: famine}, each: -1}}]
      2: [{general: {per: {stop: famine}, each: -2}}, {prestige: -3}]
      3: [{demon: 2}]
      4: [{prestige: -4}]
    - {1: [{demon: 1}], 2: [{demon: 4}], 3: [{demon: 3}], 4: [{demon: 3}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: air}]

- id: lamashtu_at_the_cradle
  name: Lamashtu at the Cradle
  art: {motif: cradle, backdrop: lattice, glass: night, accent: serpent}
  stage: 2
  intent: Only Pazuzu can frighten her off, and his fee is a step for Famine.
  prevent:
    1: [{prestige: -5}, {spiritual: -2}]
    2: [{prestige: -11}, {spiritual: -6}]
    3: [{zeal: -11}]
    4: [{wisdom: -11}]
  rows:
    - 1: [{or: [[{spiritual: -2}], [{horseman: 1, which: famine}]]}]
      2: [{or: [[{spiritual: -5}], [{horseman: 1, which: famine}]]}]
      3: [{wisdom: -4}]
      4: [{zeal: -5}]
    - {1: [{demon: 3}], 2: [{demon: 6}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{or: [[{divinity: -3}], [{horseman: 1, which: famine}]]}]
      2: [{or: [[{divinity: -3, who: all}], [{horseman: 1, which: famine}]]}]
  omen: [{perm: [{spiritual: -1}], when: horseman_advances}]

- id: grass_of_a_thousand_hills
  name: Grass of a Thousand Hills
  art: {motif: tusks, backdrop: hills, glass: emerald, accent: wheat}
  intent: Its demons pile on top of Behemoth and shield him. Prevent it to keep the race alive.
  prevent: {1: [{zeal: -4}, {prestige: -4}], 2: [{zeal: -10}, {prestige: -7}], 3: [{wisdom: -9}], 4: [{general: -10}]}
  rows:
    - 1: [{demon: 1, where: {having: {q: {tokens: behemoth}, min: 1}}}, {prestige: -2}]
      2: [{demon: 2, where: {having: {q: {tokens: behemoth}, min: 1}}}, {prestige: -5}]
      3: [{prestige: -4}]
      4: [{wisdom: -4}]
    - {1: [{wisdom: -5}], 2: [{wisdom: -7}], 3: [{demon: 2}], 4: [{demon: 3}]}
    - 1: [{demon: 2, where: {having: {q: {tokens: behemoth}, min: 1}}}]
      2: [{demon: 3, where: {having: {q: {tokens: behemoth}, min: 1}}}]
      3: [{zeal: -4}]
      4: [{zeal: -4}]
  omen: [{upkeep: [{demon: 1, where: {having: {q: {tokens: behemoth}, min: 1}}}]}]

- id: bones_like_beaten_bronze
  name: Bones Like Beaten Bronze
  art: {motif: ribcage, backdrop: scales, glass: gold}
  stage: 2
  intent: For two hours your best blows glance off him. Can the race spare them?
  prevent: {1: [{zeal: -6}, {wisdom: -5}], 2: [{zeal: -11}, {wisdom: -9}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - 1: [{rule: cancel_trait, trait: weapon, until: hour}, {zeal: -2}]
      2: [{rule: cancel_trait, trait: weapon, until: hour}, {zeal: -6}]
      3: [{zeal: -4}]
      4: [{prestige: -5}]
    - {1: [{demon: 4}], 2: [{demon: 5}, {prestige: -3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{rule: cancel_trait, trait: flame, until: hour}, {divinity: -1}]
      2: [{rule: cancel_trait, trait: flame, until: hour}, {divinity: -2, who: all}]
      3: [{demon: 2}]
      4: [{demon: 2}]
  omen: [{perm: [{zeal: -1}], when: demon_removed}]

- id: the_swaddled_stone
  name: The Swaddled Stone
  art: {motif: swaddled_stone, backdrop: arches, glass: teal}
  intent: Feed him a decoy of followers, or he swallows the zeal that you need to win.
  prevent:
    1: [{prestige: -2}, {wisdom: -1}]
    2: [{prestige: -7}, {wisdom: -4}]
    3: [{wisdom: -6}]
    4: [{general: -6}]
  rows:
    - {1: [{wisdom: -1}], 2: [{wisdom: -3}], 3: [{wisdom: -3}], 4: [{prestige: -2}]}
    - {1: [{demon: 1, where: least}], 2: [{demon: 3, where: least}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 1: [{or: [[{general: -3}], [{zeal: {per: zeal, each: -1}, who: one}]]}]
      2: [{or: [[{general: -9}], [{zeal: {per: zeal, each: -1}, who: all}]]}]
      3: [{prestige: -3}]
      4: [{general: -3}]
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: earth}]

- id: tartarus_unbarred
  name: Tartarus Unbarred
  art: {motif: broken_bars, backdrop: flames, glass: night, accent: chain}
  stage: 2
  intent: The fullest circle spills over twice. Thin it first, or Cronus takes his zeal.
  prevent:
    1: [{wisdom: -6}, {spiritual: -2}]
    2: [{wisdom: -11}, {spiritual: -6}]
    3: [{prestige: -11}]
    4: [{zeal: -11}]
  rows:
    - 1: [{demon: 1, where: most}]
      2: [{demon: 3, where: most}, {prestige: -3}]
      3: [{prestige: -3}]
      4: [{demon: 3}]
    - {1: [{wisdom: -2}], 2: [{wisdom: -5}], 3: [{demon: 3, where: least}], 4: [{zeal: -3}]}
    - 1: [{demon: 2, where: most}, {spiritual: -1}]
      2: [{demon: 4, where: most}, {spiritual: -3}]
      3: [{wisdom: -3}]
      4: [{spiritual: -3}]
  omen: [{perm: [{divinity: -1, who: all}], when: zone_reaches_10}]

- id: the_sun_and_moon_stolen
  name: The Sun and Moon Stolen
  art: {motif: caged_sun, backdrop: stars, glass: night, accent: moon}
  intent: The dark drains the wisdom that you need to stop her demons from fleeing.
  prevent:
    1: [{zeal: -6}, {prestige: -5}]
    2: [{zeal: -11}, {prestige: -10}]
    3: [{general: -11}]
    4: [{general: -11}]
  rows:
    - {1: [{wisdom: -5}], 2: [{wisdom: -8}], 3: [{wisdom: -4}], 4: [{wisdom: -4}]}
    - 1: [{rule: no_free_move, until: hour}, {demon: 1}]
      2: [{rule: no_free_move, until: hour}, {demon: 4}]
      3: [{demon: 2}]
      4: [{demon: 2}]
    - 1: [{demon: 1, where: least}, {wisdom: -1}]
      2: [{demon: 1, where: {having: {q: demons, max: 0}}}, {wisdom: -2}]
      3: [{zeal: -3}]
      4: [{prestige: -3}]
  omen: [{perm: [{wisdom: -1}], when: demon_removed}]

- id: the_hags_frost
  name: The Hag's Frost
  art: {motif: icicles, backdrop: shards, glass: sapphire}
  stage: 2
  intent: It seeds many small outbreaks, each with a last demon that you must pay to pin.
  prevent:
    1: [{prestige: -6}, {zeal: -5}]
    2: [{prestige: -11}, {zeal: -9}]
    3: [{wisdom: -11}]
    4: [{general: -11}]
  rows:
    - 1: [{demon: 1, where: {zones: 2}}, {zeal: -1}]
      2: [{demon: 1, where: {zones: 4}}, {zeal: -3}]
      3: [{zeal: -4}]
      4: [{prestige: -5}]
    - {1: [{wisdom: -4}], 2: [{wisdom: -7}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{horseman: 1, which: famine}]
      2: [{horseman: 1, which: famine}, {demon: 2, where: least}]
      3: [{prestige: -4}]
      4: [{zeal: -4}]
  omen: [{rule: cancel_trait, trait: flame}]

- id: a_hundred_voices
  name: A Hundred Voices
  art: {motif: dragon, backdrop: clouds, glass: ruby, accent: storm}
  intent: It rages at whoever stands in the storm, so keep the team apart.
  prevent: {1: [{prestige: -5}, {wisdom: -3}], 2: [{prestige: -8}, {wisdom: -8}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - 1: [{divinity: -1}, {prestige: -1}]
      2: [{divinity: -2, who: {having: {q: {tokens: storm}, min: 1}}}, {prestige: -3}]
      3: [{prestige: -3}]
      4: [{zeal: -4}]
    - 1: [{demon: 2, where: {having: {q: {tokens: storm}, min: 1}}}]
      2: [{demon: 4, where: {having: {q: {tokens: storm}, min: 1}}}]
      3: [{wisdom: -3}]
      4: [{demon: 2}]
    - {1: [{wisdom: -4}], 2: [{wisdom: -5}, {spiritual: -2}], 3: [{demon: 3}], 4: [{wisdom: -3}]}
  omen: [{perm: [{prestige: -1}], when: leave_zone}]

- id: the_stolen_sinews
  name: The Stolen Sinews
  art: {motif: cave, backdrop: shards, glass: violet, accent: thunderbolt}
  stage: 2
  intent: It cripples the strongest hero, which turns the storm on the next strongest.
  prevent:
    1: [{zeal: -8}, {spiritual: -3}]
    2: [{zeal: -13}, {spiritual: -7}]
    3: [{wisdom: -12}]
    4: [{prestige: -14}]
  rows:
    - 1: [{divinity: -2}, {zeal: -2}]
      2: [{divinity: -5, who: {most: divinity}}, {zeal: -4}]
      3: [{zeal: -4}]
      4: [{wisdom: -5}]
    - 1: [{rule: no_free_move, until: hour}, {demon: 2}]
      2: [{rule: no_free_move, until: hour}, {demon: 5}]
      3: [{demon: 3}]
      4: [{demon: 3}]
    - {1: [{prestige: -4}], 2: [{draw: -1, who: all}, {prestige: -6}], 3: [{divinity: -2}], 4: [{divinity: -2}]}
  omen: [{rule: cancel_trait, trait: wrath}]

- id: charons_fare
  name: Charon's Fare
  art: {motif: ferry, backdrop: waves, glass: night, accent: coins}
  intent: Pay for each crossing, or the unburied stay behind for Hades to double.
  prevent:
    1: [{prestige: -5}, {spiritual: -1}]
    2: [{prestige: -9}, {spiritual: -3}]
    3: [{wisdom: -8}]
    4: [{zeal: -8}]
  rows:
    - 1: [{or: [[{prestige: -2}], [{demon: 1}]]}]
      2: [{or: [[{prestige: -5}], [{demon: 1}]]}]
      3: [{prestige: -2}]
      4: [{demon: 2}]
    - {1: [{zeal: -2}], 2: [{zeal: -3}], 3: [{zeal: -2}], 4: [{wisdom: -2}]}
    - 1: [{or: [[{spiritual: -2}], [{horseman: 1, which: death}]]}]
      2: [{or: [[{spiritual: -4}], [{horseman: 1, which: death}]]}]
      3: [{demon: 2}]
      4: [{spiritual: -3}]
  omen: [{perm: [{prestige: -1}], when: free_move}]

- id: cerberus_unleashed
  name: Cerberus Unleashed
  art: {motif: cerberus, backdrop: flames, glass: ash}
  stage: 2
  intent: Three heads bite in turn, and the last one lets Death off his rein.
  prevent: {1: [{zeal: -6}, {wisdom: -4}], 2: [{zeal: -11}, {wisdom: -8}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - {1: [{demon: 1, who: one}], 2: [{demon: 2, who: all}, {zeal: -1}], 3: [{zeal: -1}], 4: [{zeal: -1}]}
    - {1: [{divinity: -2}], 2: [{divinity: -2, who: all}, {wisdom: -1}], 3: [{demon: 1}], 4: [{demon: 1}]}
    - {1: [{horseman: 1, which: death}], 2: [{horseman: 1, which: death}], 3: [{spiritual: -2}], 4: [{prestige: -3}]}
  omen: [{perm: [{divinity: -1, who: {having: {q: demons, min: 1}}}], when: attack}]

- id: the_black_poodle
  name: The Black Poodle
  art: {motif: poodle, backdrop: arches, glass: amber, accent: flame}
  intent: Sign to be rid of it, and he collects from every purchase that you ever make.
  prevent:
    1: [{wisdom: -5}, {perm: [{wisdom: -1}], when: acquire}]
    2: [{wisdom: -9}, {perm: [{wisdom: -1}], when: acquire}]
    3: [{zeal: -7}]
    4: [{prestige: -7}]
  rows:
    - {1: [{prestige: -4}], 2: [{prestige: -8}], 3: [{prestige: -4}], 4: [{zeal: -4}]}
    - 1: [{demon: 3}]
      2: [{demon: 2, where: {having: {q: stationed, min: 2}}}, {demon: 3}]
      3: [{demon: 3}]
      4: [{demon: 3}]
    - {1: [{corruption: 2}], 2: [{corruption: 2, who: all}, {wisdom: -4}], 3: [{wisdom: -1}], 4: [{wisdom: -1}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: scripture}]

- id: walpurgis_night
  name: Walpurgis Night
  art: {motif: broom, backdrop: stars, glass: violet, accent: moon}
  stage: 2
  intent: The revel falls on every zone that you have left without a garrison.
  prevent:
    1: [{wisdom: -8}, {spiritual: -2}]
    2: [{wisdom: -13}, {spiritual: -6}]
    3: [{zeal: -11}]
    4: [{prestige: -12}]
  rows:
    - {1: [{spiritual: -4}], 2: [{spiritual: -6}, {zeal: -4}], 3: [{zeal: -6}], 4: [{wisdom: -6}]}
    - 1: [{demon: 1, where: {having: {q: stationed, max: 0}}}]
      2: [{demon: 2, where: {having: {q: stationed, max: 0}}}, {prestige: -4}]
      3: [{prestige: -6}]
      4: [{demon: 4}]
    - 1: [{corruption: 1}, {prestige: -4}]
      2: [{corruption: 2, who: all}, {demon: 3}]
      3: [{demon: 1}]
      4: [{zeal: -1}]
  omen: [{upkeep: [{corruption: 1, who: {having: {q: stationed, max: 0}}}]}]

- id: the_screech_owls_nest
  name: The Screech Owl's Nest
  art: {motif: owl, backdrop: vines, glass: night, accent: egg}
  intent: It leaves taint of its own, in places that you can choose to clean later.
  prevent:
    1: [{wisdom: -7}, {spiritual: -2}]
    2: [{wisdom: -12}, {spiritual: -6}]
    3: [{prestige: -13}]
    4: [{zeal: -12}]
  rows:
    - 1: [{token: 1, kind: taint, where: zone}, {prestige: -2}]
      2: [{token: 2, kind: taint, where: zone}, {prestige: -4}]
      3: [{prestige: -5}]
      4: [{wisdom: -4}]
    - {1: [{demon: 3}], 2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{spiritual: -3}], 2: [{corruption: 1, who: all}, {spiritual: -4}], 3: [{zeal: -2}], 4: [{zeal: -1}]}
  omen: [{perm: [{wisdom: -1}], when: enter_zone}]

- id: the_lilin_hatch
  name: The Lilin Hatch
  art: {motif: bat, backdrop: lattice, glass: rose, accent: egg}
  stage: 2
  intent: Every tainted zone breeds, so scrub the circles before the second hour.
  prevent:
    1: [{zeal: -9}, {prestige: -7}]
    2: [{zeal: -16}, {prestige: -12}]
    3: [{wisdom: -17}]
    4: [{general: -15}]
  rows:
    - {1: [{zeal: -5}], 2: [{zeal: -8}], 3: [{zeal: -6}], 4: [{prestige: -6}]}
    - 1: [{demon: 2, where: {having: {q: {tokens: taint}, min: 1}}}]
      2: [{demon: 2, where: {having: {q: {tokens: taint}, min: 1}}}, {demon: 4}]
      3: [{demon: 4}]
      4: [{demon: 4}]
    - 1: [{corruption: 1}, {wisdom: -4}]
      2: [{corruption: 2, who: all}, {wisdom: -5}]
      3: [{wisdom: -1}]
      4: [{wisdom: -1}]
  omen: [{upkeep: [{token: 1, kind: taint}]}]

- id: smokeless_fire
  name: Smokeless Fire
  art: {motif: jinn, backdrop: flames, glass: amber}
  intent: Give it followers to burn, or it burns another spot out of the world.
  prevent: {1: [{wisdom: -5}, {zeal: -4}], 2: [{wisdom: -12}, {zeal: -11}], 3: [{prestige: -12}], 4: [{general: -13}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 6}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{or: [[{prestige: -5}], [{destroy: 1}, {wisdom: -2}]]}]
      2: [{or: [[{prestige: -11}], [{destroy: 1}, {wisdom: -8}]]}]
      3: [{wisdom: -4}]
      4: [{zeal: -5}]
    - {1: [{spiritual: -1}, {destroy: 1}], 2: [{spiritual: -4}, {destroy: 1}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
  omen: [{perm: [{wisdom: -1}], when: resolve_relic, trait: flame}]

- id: the_throne_upon_the_water
  name: The Throne upon the Water
  art: {motif: throne, backdrop: waves, glass: ruby}
  stage: 2
  intent: His court settles where the ground is already broken and the circles are small.
  prevent:
    1: [{prestige: -11}, {spiritual: -3}]
    2: [{prestige: -17}, {spiritual: -9}]
    3: [{wisdom: -16}]
    4: [{zeal: -17}]
  rows:
    - {1: [{prestige: -6}], 2: [{prestige: -11}], 3: [{wisdom: -5}], 4: [{zeal: -5}]}
    - 1: [{demon: 1, where: {having: {q: {tokens: destroyed}, min: 2}}}]
      2: [{demon: 2, where: {having: {q: {tokens: destroyed}, min: 2}}}]
      3: [{demon: 4}]
      4: [{demon: 4}]
    - 1: [{corruption: 2}, {destroy: 1}]
      2: [{corruption: 2, who: all}, {destroy: 1}]
      3: [{prestige: -2}]
      4: [{wisdom: -2}]
  omen: [{perm: [{destroy: 1}], when: prevent}]

- id: the_deep_boils_like_a_pot
  name: The Deep Boils Like a Pot
  art: {motif: cauldron, backdrop: waves, glass: teal, accent: fish}
  intent: It floods one zone if you let it run, and preventing it floods another.
  prevent: {1: [{zeal: -4}, {wisdom: -3}], 2: [{zeal: -7}, {wisdom: -7}], 3: [{prestige: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{zeal: -3}], 2: [{zeal: -5}], 3: [{zeal: -3}], 4: [{wisdom: -4}]}
    - {1: [{demon: 2}], 2: [{demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 1: [{token: 1, kind: flood}, {prestige: -2}]
      2: [{token: 1, kind: flood}, {prestige: -6}]
      3: [{prestige: -3}]
      4: [{demon: 3}]
  omen: [{rule: cancel_trait, trait: water}]

- id: fountains_of_the_great_deep
  name: Fountains of the Great Deep
  art: {motif: wave, backdrop: clouds, glass: sapphire, accent: ship}
  stage: 2
  intent: It swells with every flood still standing, so drain them before it breaks.
  prevent:
    1: [{wisdom: -8}, {prestige: -6}]
    2: [{wisdom: -14}, {prestige: -12}]
    3: [{zeal: -14}]
    4: [{general: -14}]
  rows:
    - 1: [{token: 1, kind: flood}, {wisdom: -1}]
      2: [{token: 1, kind: flood}, {wisdom: -5}]
      3: [{wisdom: -4}]
      4: [{prestige: -5}]
    - 1: [{demon: 1, where: {having: {q: {tokens: flood}, min: 1}}}, {zeal: -3}]
      2: [{demon: 2, where: {having: {q: {tokens: flood}, min: 1}}}, {zeal: -4}]
      3: [{demon: 3}]
      4: [{demon: 3}]
    - 1: [{general: {per: {all_tokens: flood}, each: -2}}]
      2: [{general: {per: {all_tokens: flood}, each: -2}}, {spiritual: -2}]
      3: [{zeal: -4}]
      4: [{spiritual: -3}]
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: water}]

# Stage I, for any team

- id: the_wells_turn_bitter
  name: The Wells Turn Bitter
  art: {motif: well, backdrop: shards, glass: emerald, accent: drop}
  intent: Cheap at first, so pay late or take the ride.
  prevent: {2: [{wisdom: -9}, {prestige: -8}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{wisdom: -3}], 3: [{prestige: -2}], 4: [{zeal: -2}]}
    - {2: [{demon: 3}, {zeal: -2}], 3: [{demon: 3}], 4: [{demon: 2}]}
    - {2: [{horseman: 1, which: disease}, {spiritual: -1}], 3: [{general: -3}], 4: [{demon: 4, where: most}]}
  omen: [{perm: [{general: -1}], when: resolve_relic, trait: water}]

- id: wormwood_falls
  name: Wormwood Falls
  art: {motif: comet, backdrop: stars, glass: night}
  intent: Two quiet hours to find the scientists who can turn the asteroid aside.
  prevent: {2: [{wisdom: -14}, {zeal: -6}], 3: [{prestige: -9}], 4: [{general: -10}]}
  rows:
    - {2: [{prestige: -2}], 3: [{prestige: -1}], 4: [{zeal: -2}]}
    - {2: [{zeal: -2}], 3: [{zeal: -1}], 4: [{prestige: -1}]}
    - {2: [{demon: 6}, {horseman: 1}], 3: [{demon: 3}, {general: -3}], 4: [{horseman: 1}]}
  omen: [{upkeep: [{wisdom: -2}]}]

- id: the_golden_calf
  name: The Golden Calf
  art: {motif: calf, backdrop: rays, glass: ruby, accent: crowd}
  intent: It hunts whoever is most famous, so spend your prestige or share it out.
  prevent: {2: [{prestige: -11}, {spiritual: -3}], 3: [{wisdom: -8}], 4: [{zeal: -8}]}
  rows:
    - {2: [{corruption: 2, who: {most: prestige}}], 3: [{zeal: -3}], 4: [{wisdom: -4}]}
    - {2: [{demon: 5, who: {most: prestige}}, {spiritual: -2}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 2: [{prestige: {per: prestige, every: 2, each: -1}, who: all}, {spiritual: -3}]
      3: [{spiritual: -1}]
      4: [{spiritual: -1}]
  omen: [{perm: [{prestige: -1}], when: acquire}]

- id: seven_lean_years
  name: Seven Lean Years
  art: {motif: wheat, backdrop: hills, glass: ash, accent: locust}
  intent: Open the granaries or let Famine ride, and then face the same choice again.
  prevent: {2: [{zeal: -9}, {wisdom: -8}], 3: [{prestige: -9}], 4: [{prestige: -4}, {zeal: -5}]}
  rows:
    - {2: [{or: [[{general: -8}], [{horseman: 1, which: famine}]]}], 3: [{prestige: -3}], 4: [{wisdom: -3}]}
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{or: [[{spiritual: -5}], [{horseman: 1, which: famine}]]}], 3: [{zeal: -4}], 4: [{prestige: -5}]}
  omen: [{upkeep: [{general: -1, who: all}]}]

- id: babel_again
  name: Babel Again
  art: {motif: ziggurat, backdrop: clouds, glass: violet}
  intent: Each hour it breaks a different rule of yours, and little else.
  prevent: {2: [{wisdom: -10}, {general: -7}], 3: [{prestige: -9}], 4: [{zeal: -9}]}
  rows:
    - {2: [{rule: no_free_move, until: hour}, {demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{rule: ban_trait, trait: air, until: hour}, {wisdom: -2}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
    - {2: [{draw: -1, who: all}, {zeal: -4}], 3: [{prestige: -3}], 4: [{wisdom: -4}]}
  omen: [{rule: cancel_trait, trait: scripture}]

- id: drums_in_the_east
  name: Drums in the East
  art: {motif: drum, backdrop: city, glass: ruby, accent: spear}
  intent: A peace can be bought, but the tribute for it never ends.
  prevent: {2: [{prestige: -8}, {upkeep: [{prestige: -2}]}], 3: [{zeal: -8}], 4: [{wisdom: -8}]}
  rows:
    - {2: [{zeal: -4}], 3: [{demon: 2}], 4: [{prestige: -4}]}
    - {2: [{horseman: 1, which: war}, {zeal: -2}], 3: [{wisdom: -3}], 4: [{demon: 2}]}
    - {2: [{demon: 4}], 3: [{horseman: 1, which: war}], 4: [{demon: 3}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: wrath}]

- id: the_wild_hunt
  name: The Wild Hunt
  art: {motif: stag, backdrop: stars, glass: emerald, accent: wolf}
  intent: Whoever runs is quarry, so stand now where you will want to be.
  prevent: {2: [{zeal: -9}, {prestige: -7}], 3: [{wisdom: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{perm: [{divinity: -1}], when: free_move, until: hour}, {demon: 4}], 3: [{wisdom: -3}], 4: [{wisdom: -4}]}
    - {2: [{zeal: -4}], 3: [{zeal: -2}], 4: [{prestige: -2}]}
    - 2: [{perm: [{divinity: -2}], when: free_move, until: hour}, {demon: 3}]
      3: [{prestige: -2}]
      4: [{wisdom: -2}]
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: air}]

- id: the_piper_wants_paying
  name: The Piper Wants Paying
  art: {motif: rat, backdrop: city, glass: amber, accent: pipes}
  intent: Settle his fee in the second hour, or he leads away a follower an hour for ever.
  prevent: {2: [{prestige: -12}, {wisdom: -6}], 3: [{zeal: -10}], 4: [{general: -10}]}
  rows:
    - {2: [{demon: 3}, {wisdom: -2}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{or: [[{prestige: -8}], [{upkeep: [{zeal: -1}, {wisdom: -1}]}]]}], 3: [{wisdom: -3}], 4: [{prestige: -3}]}
    - {2: [{demon: 4}], 3: [{zeal: -3}], 4: [{zeal: -5}]}
  omen: [{perm: [{prestige: -1}], when: resolve_relic, trait: tool}]

- id: the_dancing_plague
  name: The Dancing Plague
  art: {motif: jester, backdrop: spiral, glass: rose}
  intent: It carries off half of what each hero hoards, so spend zeal first and prestige next.
  prevent: {2: [{wisdom: -8}, {spiritual: -5}], 3: [{general: -8}], 4: [{general: -9}]}
  rows:
    - {2: [{zeal: {per: zeal, every: 2, each: -1}, who: all}, {demon: 2}], 3: [{demon: 1}], 4: [{demon: 1}]}
    - {2: [{prestige: {per: prestige, every: 2, each: -1}, who: all}], 3: [{wisdom: -1}], 4: [{wisdom: -1}]}
    - {2: [{horseman: 1, which: disease}], 3: [{demon: 3}], 4: [{wisdom: -5}]}
  omen: [{perm: [{corruption: 1}], when: free_move}]

- id: three_winters_no_summer
  name: Three Winters, No Summer
  art: {motif: snowflake, backdrop: hills, glass: sapphire}
  intent: Each winter is harder than the last, and the third puts out every flame.
  prevent: {2: [{zeal: -8}, {prestige: -8}], 3: [{wisdom: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{general: -3}], 3: [{general: -2}], 4: [{general: -2}]}
    - {2: [{general: -6}], 3: [{general: -3}], 4: [{general: -3}]}
    - {2: [{rule: cancel_trait, trait: flame, until: hour}, {general: -8}], 3: [{general: -4}], 4: [{general: -5}]}
  omen: [{upkeep: [{zeal: -1}]}]

- id: the_library_burns
  name: The Library Burns
  art: {motif: burning_book, backdrop: city, glass: ruby}
  intent: Nearly all the loss comes at once, and what is left bans your Scriptures.
  prevent: {2: [{zeal: -13}, {prestige: -9}], 3: [{general: -12}], 4: [{general: -12}]}
  rows:
    - {2: [{wisdom: -9}, {spiritual: -2}], 3: [{wisdom: -5}], 4: [{wisdom: -6}]}
    - {2: [{rule: ban_trait, trait: scripture, until: hour}, {demon: 2}], 3: [{demon: 1}], 4: [{demon: 1}]}
    - {2: [{prestige: -3}], 3: [{zeal: -3}], 4: [{prestige: -3}]}
  omen: [{perm: [{wisdom: -2}], when: resolve_relic, trait: scripture}]

- id: the_moon_turns_to_blood
  name: The Moon Turns to Blood
  art: {motif: blood_moon, backdrop: clouds, glass: night, accent: wolf}
  intent: It is mild in the first hours and savage later, so mind the clock before you pay.
  prevent: {2: [{wisdom: -7}, {spiritual: -6}], 3: [{prestige: -8}], 4: [{zeal: -9}]}
  rows:
    - {2: [{spiritual: -2}], 3: [{spiritual: -1}], 4: [{spiritual: -1}]}
    - {2: [{demon: {per: hours_played, up_to: 6}}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{general: {per: hours_played, each: -2, up_to: 10}}], 3: [{zeal: -4}], 4: [{prestige: -5}]}
  omen: [{perm: [{spiritual: -1}], when: resolve_relic, trait: rite}]

- id: the_witchfinder_calls
  name: The Witchfinder Calls
  art: {motif: pyre, backdrop: city, glass: night}
  intent: He burns the most corrupt hero, so weigh each point that you take before he is done.
  prevent: {2: [{prestige: -9}, {wisdom: -7}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{prestige: -4}], 3: [{prestige: -3}], 4: [{wisdom: -3}]}
    - {2: [{divinity: -3, who: {most: corruption}}, {wisdom: -3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 2: [{general: {per: corruption, each: -1, up_to: 10}, who: {most: corruption}}, {demon: 3}]
      3: [{zeal: -4}]
      4: [{zeal: -5}]
  omen: [{upkeep: [{prestige: -1, who: {having: {q: corruption, min: 4}}}]}]

- id: the_dragons_toll
  name: The Dragon's Toll
  art: {motif: hoard, backdrop: scales, glass: emerald, accent: flame}
  intent: Buy it off cheaply, and it takes a cut of every relic from then on.
  prevent: {2: [{prestige: -6}, {perm: [{prestige: -1}], when: acquire}], 3: [{wisdom: -4}], 4: [{zeal: -4}]}
  rows:
    - {2: [{demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{divinity: -3, who: one}, {zeal: -3}], 3: [{zeal: -4}], 4: [{wisdom: -3}]}
    - {2: [{demon: 3, where: most}, {prestige: -4}], 3: [{demon: 2}], 4: [{prestige: -5}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: vessel}]

- id: three_wishes
  name: Three Wishes
  art: {motif: lamp, backdrop: spiral, glass: violet, accent: jinn}
  intent: Each wish is granted, at a price that may be worse than refusing it.
  prevent: {2: [{wisdom: -9}, {zeal: -5}], 3: [{prestige: -8}], 4: [{general: -8}]}
  rows:
    - {2: [{or: [[{wisdom: -5}], [{general: 5}, {corruption: 4}]]}], 3: [{demon: 2}], 4: [{zeal: -3}]}
    - {2: [{or: [[{zeal: -6}], [{horseman: -1}, {demon: 7}]]}], 3: [{prestige: -3}], 4: [{demon: 2}]}
    - {2: [{or: [[{prestige: -7}], [{divinity: 3}, {spiritual: -8}]]}], 3: [{wisdom: -4}], 4: [{wisdom: -5}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: dominion}]

- id: will_o_the_wisp
  name: Will-o'-the-Wisp
  art: {motif: wisp, backdrop: vines, glass: teal}
  intent: For two hours you buy in the dark, unless you pay a guide.
  prevent: {2: [{wisdom: -8}, {prestige: -7}], 3: [{zeal: -8}], 4: [{general: -9}]}
  rows:
    - 2: [{rule: random_purchase, unless: [{wisdom: -2}], until: hour}, {demon: 3}]
      3: [{demon: 2}]
      4: [{demon: 2}]
    - {2: [{rule: random_purchase, until: hour}, {zeal: -4}], 3: [{zeal: -2}], 4: [{prestige: -2}]}
    - {2: [{demon: 4, where: least}], 3: [{prestige: -3}], 4: [{wisdom: -4}]}
  omen: [{perm: [{prestige: -1}], when: enter_zone}]

- id: the_great_catfish_stirs
  name: The Great Catfish Stirs
  art: {motif: catfish, backdrop: waves, glass: amber, accent: tower}
  intent: Two tremors give warning. The quake then swells every circle that you have not emptied.
  prevent: {2: [{zeal: -10}, {wisdom: -7}], 3: [{prestige: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{prestige: -2}], 3: [{prestige: -1}], 4: [{wisdom: -1}]}
    - {2: [{demon: 2}], 3: [{demon: 1}], 4: [{demon: 1}]}
    - 2: [{demon: 2, where: {having: {q: demons, min: 1}}}, {zeal: -4}]
      3: [{zeal: -4}, {wisdom: -3}]
      4: [{demon: 4}, {prestige: -2}]
  omen: [{rule: cancel_trait, trait: earth}]

- id: the_basilisks_egg
  name: The Basilisk's Egg
  art: {motif: egg, backdrop: scales, glass: emerald, accent: serpent}
  intent: Harmless until it hatches, and then it wounds everyone. Pay at the last moment or never.
  prevent: {2: [{wisdom: -10}, {zeal: -9}], 3: [{prestige: -9}], 4: [{general: -10}]}
  rows:
    - {2: [{wisdom: -1}], 3: [{wisdom: -1}], 4: [{prestige: -1}]}
    - {2: [{wisdom: -2}], 3: [{prestige: -1}], 4: [{zeal: -1}]}
    - {2: [{divinity: -3, who: all}, {demon: 5}], 3: [{demon: 2}], 4: [{demon: 3}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: revelation}]

- id: the_flying_dutchman
  name: The Flying Dutchman
  art: {motif: ghost_ship, backdrop: clouds, glass: ash}
  intent: It lands its whole crew at once. After that it only haunts the crossings.
  prevent: {2: [{zeal: -13}, {wisdom: -7}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 5}, {demon: 4}], 3: [{demon: 4}], 4: [{demon: 5}]}
    - {2: [{prestige: -3}], 3: [{wisdom: -3}], 4: [{zeal: -3}]}
    - {2: [{perm: [{zeal: -2}], when: free_move, until: hour}], 3: [{prestige: -1}], 4: [{wisdom: -1}]}
  omen: [{perm: [{demon: 1}], when: leave_zone}]

- id: the_hungry_ghosts
  name: The Hungry Ghosts
  art: {motif: ghost, backdrop: arches, glass: ash}
  intent: They will be fed every hour from now on. All you can prevent is their first feast.
  prevent: {2: [{prestige: -7}, {wisdom: -7}], 3: [{zeal: -8}], 4: [{general: -9}]}
  rows:
    - {2: [{wisdom: -5}, {prestige: -4}], 3: [{zeal: -4}], 4: [{wisdom: -5}]}
    - {2: [{spiritual: -2}, {demon: 2}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{upkeep: [{general: -1}]}], 3: [{prestige: -2}], 4: [{upkeep: [{general: -1}]}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: mercy}]

- id: coyote_deals_the_cards
  name: Coyote Deals the Cards
  art: {motif: dice, backdrop: hills, glass: teal, accent: wolf}
  intent: Take the sure loss, or roll for nothing at all or something much worse.
  prevent: {2: [{prestige: -9}, {zeal: -8}], 3: [{wisdom: -9}], 4: [{general: -10}]}
  rows:
    - {2: [{or: [[{wisdom: -6}], [{roll: 1, results: [{faces: [4, 5, 6], effects: [{horseman: 1}]}]}]]}]}
    - {2: [{demon: 4}], 3: [{zeal: -3}, {demon: 2}], 4: [{demon: 2}, {prestige: -3}]}
    - 2: [{or: [[{prestige: -7}], [{roll: 1, results: [{faces: [1, 2, 3], effects: [{demon: 8}]}]}]]}]
      3: [{wisdom: -4}]
      4: [{zeal: -5}]
  omen: [{upkeep: [{roll: 1, results: [{faces: [1, 2], effects: [{prestige: -2}]}]}]}]

- id: the_sword_in_the_rafters
  name: The Sword in the Rafters
  art: {motif: hanging_sword, backdrop: arches, glass: gold, accent: crown}
  intent: It hangs over whoever is best guarded, and cutting it down leaves you looking up for ever.
  prevent: {2: [{zeal: -6}, {upkeep: [{wisdom: -1}]}, {prestige: -4}], 3: [{prestige: -8}], 4: [{wisdom: -8}]}
  rows:
    - {2: [{prestige: -3}], 3: [{wisdom: -3}], 4: [{zeal: -2}]}
    - {2: [{wisdom: -4}], 3: [{zeal: -3}], 4: [{prestige: -4}]}
    - {2: [{divinity: -6, who: {most: divinity}}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: dominion}]

# Stage II, for any team

- id: the_sea_gives_up_its_dead
  name: The Sea Gives Up Its Dead
  art: {motif: ship, backdrop: waves, glass: night, accent: skull}
  stage: 2
  intent: Each tide is higher than the last, and Death rides the third.
  prevent: {2: [{spiritual: -7}, {zeal: -11}], 3: [{wisdom: -11}], 4: [{prestige: -11}]}
  rows:
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{demon: 4}, {spiritual: -2}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - 2: [{demon: 3}, {horseman: 1, which: death}]
      3: [{horseman: 1, which: death}]
      4: [{spiritual: -2}, {demon: 3}]
  omen: [{rule: cancel_trait, trait: water}]

- id: the_false_messiah
  name: The False Messiah
  art: {motif: mask, backdrop: rose, glass: gold, accent: crown}
  stage: 2
  intent: He takes the crowd on his first day. Expose him at once, or rebuild from nothing.
  prevent: {2: [{prestige: -14}, {wisdom: -11}], 3: [{zeal: -13}], 4: [{spiritual: -9}]}
  rows:
    - {2: [{who: all, and: [{general: -4}, {spiritual: -2}]}, {prestige: -2}]}
    - {2: [{corruption: 3, who: {least: corruption}}, {demon: 2}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - {2: [{demon: 3}], 3: [{prestige: -2}], 4: [{wisdom: -2}]}
  omen: [{perm: [{prestige: -2}], when: resolve_relic, trait: dominion}]

- id: the_fourth_seal
  name: The Fourth Seal
  art: {motif: scroll, backdrop: shards, glass: violet, accent: seal}
  stage: 2
  intent: First the straggler, then the leader. Level riders make it harmless.
  prevent: {2: [{spiritual: -4}, {general: -14}], 3: [{general: -10}], 4: [{general: -10}]}
  rows:
    - {2: [{horseman: 1, which: least}], 3: [{zeal: -4}], 4: [{horseman: 1, which: least}]}
    - {2: [{horseman: 1}], 3: [{horseman: 1}], 4: [{prestige: -4}]}
    - {2: [{horseman: 1, which: most}], 3: [{wisdom: -3}], 4: [{demon: 2}]}
  omen: [{perm: [{general: -2}], when: horseman_advances}]

- id: the_hounds_are_loosed
  name: The Hounds Are Loosed
  art: {motif: wolf, backdrop: hills, glass: ruby, accent: moon}
  stage: 2
  intent: They run down the weakest hero, so heal that one or stand beside them.
  prevent: {2: [{zeal: -12}, {prestige: -8}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 4, who: {least: divinity}}, {zeal: -2}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - {2: [{divinity: -4, who: {least: divinity}}, {zeal: -2}], 3: [{divinity: -3}], 4: [{divinity: -3}]}
    - {2: [{demon: 3, who: {having: {q: heroes_here, max: 1}}}, {prestige: -3}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{divinity: -1}], when: free_move}]

- id: the_mouth_of_hell
  name: The Mouth of Hell
  art: {motif: gate, backdrop: flames, glass: ruby, accent: demon}
  stage: 2
  intent: The breach will leak until the end. Shutting it early spares only the first rush.
  prevent: {2: [{wisdom: -11}, {spiritual: -6}], 3: [{zeal: -12}], 4: [{prestige: -13}]}
  rows:
    - {2: [{demon: 6}], 3: [{demon: 4}], 4: [{demon: 5}]}
    - {2: [{demon: 3, where: most}, {wisdom: -4}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
    - {2: [{upkeep: [{demon: 2}]}], 3: [{prestige: -2}], 4: [{upkeep: [{demon: 1}]}]}
  omen: [{upkeep: [{demon: 2, where: most}]}]

- id: the_red_harvest
  name: The Red Harvest
  art: {motif: dead_tree, backdrop: hills, glass: ruby, accent: sickle}
  stage: 2
  intent: Three times you choose between your followers and the ground they stand on.
  prevent: {2: [{general: -22}], 3: [{general: -11}], 4: [{general: -13}]}
  rows:
    - {2: [{or: [[{zeal: -8}], [{demon: 6}]]}], 3: [{zeal: -4}], 4: [{demon: 3}]}
    - {2: [{or: [[{wisdom: -8}], [{demon: 1, where: each}]]}], 3: [{demon: 3}], 4: [{wisdom: -5}]}
    - {2: [{or: [[{prestige: -9}], [{horseman: 2, which: famine}]]}], 3: [{prestige: -4}], 4: [{general: -4}]}
  omen: [{perm: [{zeal: -1}, {wisdom: -1}], when: acquire}]

- id: the_black_death
  name: The Black Death
  art: {motif: plague_doctor, backdrop: city, glass: ash, accent: rat}
  stage: 2
  intent: It spreads between heroes who share a zone, so scatter before it peaks.
  prevent: {2: [{wisdom: -12}, {prestige: -9}], 3: [{zeal: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{horseman: 1, which: disease}], 3: [{prestige: -4}], 4: [{wisdom: -5}]}
    - {2: [{divinity: -3, who: {having: {q: heroes_here, min: 2}}}, {prestige: -5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{divinity: -2, who: all}, {zeal: -5}], 3: [{zeal: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{divinity: -1, if: {q: heroes_here, min: 2}}], when: enter_zone}]

- id: the_world_serpent_lets_go
  name: The World Serpent Lets Go
  art: {motif: ouroboros, backdrop: waves, glass: night}
  stage: 2
  intent: Nothing happens until it opens its jaws, and then every shore is swamped.
  prevent: {2: [{zeal: -12}, {wisdom: -9}], 3: [{prestige: -11}], 4: [{general: -12}]}
  rows:
    - {2: [{zeal: -2}], 3: [{zeal: -1}], 4: [{wisdom: -1}]}
    - {2: [{wisdom: -3}], 3: [{prestige: -3}], 4: [{prestige: -3}]}
    - {2: [{demon: 2, where: each}, {prestige: -5}], 3: [{horseman: 1}], 4: [{demon: 1, where: each}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: water}]

- id: the_wolf_swallows_the_sun
  name: The Wolf Swallows the Sun
  art: {motif: sun_eater, backdrop: stars, glass: ruby}
  stage: 2
  intent: One terrible first hour, and then a dusk in which nothing is revealed.
  prevent: {2: [{prestige: -13}, {spiritual: -7}], 3: [{wisdom: -12}], 4: [{zeal: -12}]}
  rows:
    - {2: [{horseman: 1}, {spiritual: -3}, {prestige: -4}], 3: [{demon: 3}, {wisdom: -3}], 4: [{horseman: 1}]}
    - {2: [{rule: cancel_trait, trait: revelation, until: hour}, {wisdom: -4}], 3: [{zeal: -2}], 4: [{wisdom: -3}]}
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{zeal: -2}]}
  omen: [{rule: ban_trait, trait: revelation}]

- id: the_dance_of_death
  name: The Dance of Death
  art: {motif: coffin, backdrop: spiral, glass: violet, accent: lyre}
  stage: 2
  intent: It takes a partner from every rank, and more for each stop that Death has ridden.
  prevent: {2: [{spiritual: -6}, {prestige: -10}], 3: [{wisdom: -10}], 4: [{zeal: -11}]}
  rows:
    - 2: [{wisdom: -2}, {zeal: -2}, {prestige: -2}]
      3: [{wisdom: -1}, {zeal: -1}, {prestige: -1}]
      4: [{wisdom: -1}, {zeal: -1}, {prestige: -1}]
    - {2: [{horseman: 1, which: death}], 3: [{demon: 3}], 4: [{spiritual: -3}]}
    - {2: [{general: {per: {stop: death}, each: -3}}, {spiritual: -5}], 3: [{zeal: -5}], 4: [{demon: 5}]}
  omen: [{perm: [{spiritual: -1}], when: horseman_advances}]

- id: the_nine_suns_rise
  name: The Nine Suns Rise
  art: {motif: many_suns, backdrop: rays, glass: ruby, accent: bow}
  stage: 2
  intent: You may shoot them down with zeal, three at a time, or let the fields burn.
  prevent: {2: [{zeal: -12}, {prestige: -9}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{or: [[{zeal: -7}], [{divinity: -3, who: all}]]}], 3: [{wisdom: -4}], 4: [{prestige: -5}]}
    - {2: [{or: [[{zeal: -8}], [{demon: 3, where: {zones: 2}}]]}], 3: [{prestige: -4}], 4: [{demon: 3}]}
    - {2: [{or: [[{zeal: -9}], [{horseman: 1, which: famine}, {wisdom: -3}]]}], 3: [{demon: 3}], 4: [{wisdom: -4}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: flame}]

- id: the_doom_bargain
  name: The Doom Bargain
  art: {motif: contract, backdrop: lattice, glass: ruby, accent: quill}
  stage: 2
  intent: A signature ends it at a discount, and stains one of you every hour after.
  prevent: {2: [{wisdom: -15}, {upkeep: [{corruption: 1}]}], 3: [{prestige: -12}], 4: [{zeal: -13}]}
  rows:
    - {2: [{prestige: -7}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{horseman: 1}, {spiritual: -2}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
  omen: [{perm: [{corruption: 1}], when: acquire}]

- id: the_kraken_wakes
  name: The Kraken Wakes
  art: {motif: kraken, backdrop: waves, glass: teal, accent: anchor}
  stage: 2
  intent: It drags down a second relic from everyone, so come with something to throw to it.
  prevent: {2: [{zeal: -11}, {prestige: -9}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 5}, {zeal: -2}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{rule: extra_sacrifice, until: hour}, {prestige: -5}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{demon: 5, where: least}], 3: [{zeal: -4}], 4: [{prestige: -3}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: vessel}]

- id: the_age_of_kali
  name: The Age of Kali
  art: {motif: broken_wheel, backdrop: spiral, glass: ash}
  stage: 2
  intent: Mercy will cost you from now on. Only the riots that come with it can be stopped.
  prevent: {2: [{wisdom: -12}, {spiritual: -6}], 3: [{prestige: -12}], 4: [{zeal: -12}]}
  rows:
    - 2: [{perm: [{prestige: -1}], when: resolve_relic, trait: mercy}, {zeal: -5}]
      3: [{wisdom: -4}]
      4: [{prestige: -5}]
    - {2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{corruption: 2, who: all}, {wisdom: -2}], 3: [{zeal: -2}], 4: [{wisdom: -2}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: rite}]

- id: tzitzimimeh_descend
  name: Tzitzimimeh Descend
  art: {motif: falling_stars, backdrop: stars, glass: night, accent: skull}
  stage: 2
  intent: They fall on each zone that no hero guards, and then on the heroes.
  prevent: {2: [{wisdom: -13}, {spiritual: -7}], 3: [{zeal: -12}], 4: [{prestige: -13}]}
  rows:
    - {2: [{wisdom: -4}], 3: [{zeal: -4}], 4: [{prestige: -3}]}
    - {2: [{demon: 2, where: {having: {q: heroes_here, max: 0}}}], 3: [{prestige: -4}], 4: [{wisdom: -5}]}
    - {2: [{demon: 3, who: all}], 3: [{wisdom: -3}], 4: [{zeal: -4}]}
  omen: [{upkeep: [{demon: 1, where: least}]}]

- id: the_iron_legion
  name: The Iron Legion
  art: {motif: helm, backdrop: city, glass: ash, accent: spear}
  stage: 2
  intent: It grows with War's lead, and brings him on a step first.
  prevent: {2: [{zeal: -12}, {wisdom: -9}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{horseman: 1, which: war}], 3: [{zeal: -4}], 4: [{demon: 3}]}
    - {2: [{demon: {per: {stop: war}, each: 2, up_to: 6}}, {wisdom: -4}], 3: [{demon: 3}], 4: [{prestige: -5}]}
    - {2: [{demon: 4}, {zeal: -4}], 3: [{prestige: -4}], 4: [{wisdom: -4}]}
  omen: [{perm: [{zeal: -2}], when: resolve_relic, trait: armor}]

- id: apep_stops_the_barque
  name: Apep Stops the Barque
  art: {motif: pyramid, backdrop: stars, glass: amber, accent: serpent}
  stage: 2
  intent: Nobody moves for two nights, so be where the demons will come.
  prevent: {2: [{prestige: -11}, {spiritual: -8}], 3: [{wisdom: -13}], 4: [{zeal: -12}]}
  rows:
    - {2: [{rule: no_free_move, until: hour}, {demon: 2, who: all}], 3: [{wisdom: -1}], 4: [{zeal: -1}]}
    - {2: [{rule: no_free_move, until: hour}, {prestige: -8}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{horseman: 1}], 3: [{zeal: -5}], 4: [{wisdom: -6}]}
  omen: [{perm: [{spiritual: -1}], when: free_move}]

- id: the_antlered_hunger
  name: The Antlered Hunger
  art: {motif: horned_skull, backdrop: hills, glass: teal, accent: snowflake}
  stage: 2
  intent: It eats the richest hero's followers and is only the hungrier, so share them out.
  prevent: {2: [{zeal: -11}, {prestige: -10}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{general: {per: general, every: 2, each: -1}, who: {most: general}}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 2: [{general: {per: general, every: 2, each: -1}, who: {most: general}}, {demon: 3}]
      3: [{wisdom: -4}]
      4: [{zeal: -5}]
    - {2: [{horseman: 1, which: famine}, {spiritual: -2}], 3: [{prestige: -4}], 4: [{wisdom: -4}]}
  omen: [{upkeep: [{general: -2, who: {most: general}}]}]

- id: the_sands_run_out
  name: The Sands Run Out
  art: {motif: hourglass, backdrop: spiral, glass: gold, accent: skull}
  stage: 2
  intent: One turn of the glass, and two riders leap. Count the steps that you can undo.
  prevent: {2: [{wisdom: -9}, {prestige: -10}], 3: [{zeal: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{prestige: -3}], 3: [{wisdom: -3}], 4: [{zeal: -2}]}
    - {2: [{zeal: -4}], 3: [{zeal: -2}], 4: [{prestige: -3}]}
    - {2: [{horseman: 2}, {horseman: 1, which: least}], 3: [{horseman: 1}], 4: [{horseman: 1}]}
  omen: [{upkeep: [{wisdom: -1}, {prestige: -1}]}]

- id: the_vampire_court
  name: The Vampire Court
  art: {motif: fangs, backdrop: rose, glass: night, accent: bat}
  stage: 2
  intent: A truce can be bought, but its nightly tithe is paid in blood.
  prevent: {2: [{prestige: -15}, {upkeep: [{divinity: -1}]}], 3: [{wisdom: -11}], 4: [{zeal: -11}]}
  rows:
    - {2: [{divinity: -2, who: all}, {prestige: -2}], 3: [{prestige: -1}], 4: [{wisdom: -1}]}
    - {2: [{demon: 5}, {spiritual: -2}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - {2: [{divinity: -3, who: all}], 3: [{zeal: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: mercy}]

- id: the_golem_runs_amok
  name: The Golem Runs Amok
  art: {motif: golem, backdrop: city, glass: sapphire, accent: tablets}
  stage: 2
  intent: "It obeys to the letter: each hour it punishes one more thing that you do."
  prevent: {2: [{wisdom: -13}, {zeal: -9}], 3: [{prestige: -12}], 4: [{general: -12}]}
  rows:
    - 2: [{perm: [{zeal: -2}], when: demon_removed, until: hour}, {prestige: -6}]
      3: [{prestige: -3}]
      4: [{prestige: -4}]
    - {2: [{perm: [{prestige: -2}], when: acquire, until: hour}, {wisdom: -5}], 3: [{wisdom: -3}], 4: [{wisdom: -3}]}
    - {2: [{perm: [{wisdom: -3}], when: free_move, until: hour}, {demon: 4}], 3: [{zeal: -3}], 4: [{demon: 2}]}
  omen: [{perm: [{wisdom: -1}], when: resolve_relic, trait: earth}]

- id: the_earth_opens
  name: The Earth Opens
  art: {motif: chasm, backdrop: hills, glass: violet, accent: tower}
  stage: 2
  intent: The ground goes at once, and the crack never quite closes.
  prevent: {2: [{zeal: -14}, {prestige: -10}], 3: [{wisdom: -12}], 4: [{general: -12}]}
  rows:
    - {2: [{demon: 7}, {prestige: -4}], 3: [{demon: 4}], 4: [{demon: 5}]}
    - {2: [{wisdom: -6}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
    - {2: [{perm: [{zeal: -1}], when: enter_zone}], 3: [{wisdom: -2}], 4: [{wisdom: -2}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: earth}]

# Judeo-Christian, Stage I

- id: the_mark_of_cain
  name: The Mark of Cain
  art: {motif: eye, backdrop: shards, glass: ruby}
  pantheon: judeo_christian
  intent: The curse on wanderers comes whatever you do. Prevention only spares you the rest.
  prevent: {2: [{spiritual: -5}, {zeal: -9}], 3: [{general: -9}], 4: [{general: -10}]}
  rows:
    - {2: [{corruption: 1, who: all}, {faith: -1}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
    - {2: [{demon: 3}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - {2: [{zeal: -3}, {perm: [{prestige: -1}], when: free_move}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: weapon}]

- id: the_plague_of_frogs
  name: The Plague of Frogs
  art: {motif: frog, backdrop: waves, glass: amber}
  pantheon: judeo_christian
  intent: "They get into everything: a few everywhere at once, and then into your Vessels."
  prevent: {2: [{prestige: -9}, {wisdom: -7}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{demon: 1, where: each}, {prestige: -2}], 3: [{prestige: -4}], 4: [{demon: 4}]}
    - {2: [{rule: cancel_trait, trait: vessel, until: hour}, {wisdom: -4}], 3: [{wisdom: -3}], 4: [{zeal: -3}]}
    - {2: [{faith: -2}], 3: [{demon: 2}], 4: [{wisdom: -2}]}
  omen: [{perm: [{prestige: -1}], when: resolve_relic, trait: water}]

- id: the_writing_on_the_wall
  name: The Writing on the Wall
  art: {motif: writing_hand, backdrop: lattice, glass: gold, accent: candle}
  pantheon: judeo_christian
  intent: You are weighed in the third hour, and whoever holds too little Faith is found wanting.
  prevent: {2: [{wisdom: -10}, {prestige: -6}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{wisdom: -3}], 3: [{wisdom: -2}], 4: [{prestige: -3}]}
    - {2: [{prestige: -4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{divinity: -4, who: {having: {q: spiritual, max: 1}}}, {demon: 4}], 3: [{zeal: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{faith: -1}], when: resolve_relic, trait: dominion}]

- id: a_pillar_of_salt
  name: A Pillar of Salt
  art: {motif: salt_pillar, backdrop: flames, glass: teal}
  pantheon: judeo_christian
  intent: "Flee the city and do not look back: it hurts those whom the demons still find at home."
  prevent: {2: [{zeal: -9}, {spiritual: -5}], 3: [{wisdom: -8}], 4: [{prestige: -9}]}
  rows:
    - {2: [{demon: 2, who: all}], 3: [{wisdom: -1}], 4: [{prestige: -1}]}
    - 2: [{perm: [{divinity: -2, who: {having: {q: demons, min: 1}}}], when: attack, until: hour}, {zeal: -4}]
      3: [{zeal: -2}]
      4: [{zeal: -2}]
    - {2: [{wisdom: -6}], 3: [{zeal: -3}], 4: [{wisdom: -4}]}
  omen: [{perm: [{zeal: -1}], when: leave_zone}]

- id: the_serpents_offer
  name: The Serpent's Offer
  art: {motif: serpent, backdrop: vines, glass: rose, accent: apple}
  pantheon: judeo_christian
  intent: All the wisdom that you could want, for a stain on everyone.
  prevent: {2: [{zeal: -8}, {spiritual: -7}], 3: [{prestige: -10}], 4: [{general: -10}]}
  rows:
    - 2: [{or: [[{faith: -4}], [{who: all, and: [{wisdom: 3}, {corruption: 3}]}]]}]
      3: [{zeal: -3}]
      4: [{prestige: -3}]
    - {2: [{demon: 5}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{prestige: -7}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: revelation}]

- id: the_trials_of_job
  name: The Trials of Job
  art: {motif: potsherds, backdrop: spiral, glass: ash}
  pantheon: judeo_christian
  intent: It strips the most faithful hero bare, and repays those who sit it out.
  prevent: {2: [{prestige: -9}, {wisdom: -8}], 3: [{zeal: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{general: -6, who: {most: spiritual}}], 3: [{general: -3}], 4: [{general: -3}]}
    - {2: [{divinity: -4, who: {most: spiritual}}, {demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{spiritual: 3}, {horseman: 1}], 3: [{zeal: -4}], 4: [{wisdom: -5}]}
  omen: [{upkeep: [{zeal: -1, who: {most: spiritual}}]}]

- id: the_walls_of_jericho
  name: The Walls of Jericho
  art: {motif: tower, backdrop: city, glass: amber, accent: trumpet}
  pantheon: judeo_christian
  intent: They only march for two hours. On the third the walls come down, unless zeal mans them.
  prevent: {2: [{zeal: -10}, {prestige: -6}], 3: [{wisdom: -8}], 4: [{general: -8}]}
  rows:
    - {2: [{zeal: -3}], 3: [{prestige: -1}], 4: [{wisdom: -1}]}
    - {2: [{prestige: -2}], 3: [{wisdom: -1}], 4: [{prestige: -1}]}
    - 2: [{horseman: 1, which: war}, {demon: 7, if: {q: zeal, max: 7}}]
      3: [{demon: 3}, {zeal: -3}]
      4: [{demon: 4}, {general: -3}]
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: tool}]

- id: esaus_pottage
  name: Esau's Pottage
  art: {motif: stew_pot, backdrop: hills, glass: emerald, accent: wheat}
  pantheon: judeo_christian
  intent: Sell your birthright to end the hunger now, and pay for it at every Rite.
  prevent:
    2: [{zeal: -4}, {perm: [{prestige: -1}], when: resolve_relic, trait: rite}]
    3: [{wisdom: -5}]
    4: [{prestige: -5}]
  rows:
    - {2: [{zeal: -5}, {wisdom: -3}], 3: [{prestige: -3}], 4: [{zeal: -4}]}
    - {2: [{horseman: 1, which: famine}], 3: [{zeal: -3}], 4: [{demon: 2}]}
    - {2: [{faith: -3}], 3: [{demon: 2}], 4: [{wisdom: -3}]}
  omen: [{upkeep: [{faith: -1}]}]

# Judeo-Christian, Stage II

- id: gog_and_magog
  name: Gog and Magog
  art: {motif: crowd, backdrop: city, glass: ash, accent: sword}
  stage: 2
  pantheon: judeo_christian
  intent: Two hosts gather apart, and War leads them in together.
  prevent: {2: [{zeal: -11}, {faith: -2}, {prestige: -7}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 4}, {demon: 4}], 3: [{demon: 3}], 4: [{demon: 4}]}
    - {2: [{zeal: -5}], 3: [{prestige: -3}], 4: [{wisdom: -3}]}
    - {2: [{horseman: 1, which: war}], 3: [{demon: 4}], 4: [{horseman: 1, which: war}]}
  omen: [{perm: [{zeal: -2}], when: prevent}]

- id: the_beast_from_the_sea
  name: The Beast from the Sea
  art: {motif: horned_beast, backdrop: waves, glass: gold, accent: crown}
  stage: 2
  pantheon: judeo_christian
  intent: Take its mark to be spared, and pay for the mark whenever you buy or sell.
  prevent: {2: [{spiritual: -10}, {perm: [{corruption: 1}], when: acquire}], 3: [{prestige: -8}], 4: [{wisdom: -8}]}
  rows:
    - {2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{prestige: -8}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{horseman: 1}, {spiritual: -3}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: dominion}]

- id: the_death_of_the_firstborn
  name: The Death of the Firstborn
  art: {motif: marked_door, backdrop: arches, glass: night, accent: lamb}
  stage: 2
  pantheon: judeo_christian
  intent: Mark the doors with Faith on the night itself, or lose what you cannot replace.
  prevent: {2: [{wisdom: -9}, {spiritual: -8}], 3: [{prestige: -11}], 4: [{zeal: -11}]}
  rows:
    - {2: [{wisdom: -4}], 3: [{zeal: -3}], 4: [{prestige: -3}]}
    - {2: [{demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 2: [{or: [[{spiritual: -9}], [{horseman: 1, which: death}, {divinity: -3, who: all}]]}]
      3: [{prestige: -6}]
      4: [{wisdom: -7}]
  omen: [{perm: [{faith: -1}], when: hour_end}]

- id: the_seven_bowls
  name: The Seven Bowls
  art: {motif: pouring_bowl, backdrop: rays, glass: teal, accent: drop}
  stage: 2
  pantheon: judeo_christian
  intent: "Sores, then blood, then fire: each pouring is fuller and takes something different."
  prevent: {2: [{prestige: -11}, {zeal: -10}], 3: [{wisdom: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{divinity: -1, who: all}, {prestige: -2}], 3: [{prestige: -1}], 4: [{prestige: -1}]}
    - {2: [{wisdom: -7}, {faith: -1}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{demon: 1, where: each}, {demon: 3}], 3: [{horseman: 1}], 4: [{demon: 4}]}
  omen: [{perm: [{zeal: -2}], when: resolve_relic, trait: vessel}]

- id: babylon_the_great
  name: Babylon the Great
  art: {motif: chalice, backdrop: city, glass: violet, accent: coins}
  stage: 2
  pantheon: judeo_christian
  intent: She makes the famous drunk. Spend your prestige, or it turns to corruption.
  prevent: {2: [{wisdom: -13}, {spiritual: -7}], 3: [{zeal: -12}], 4: [{general: -13}]}
  rows:
    - {2: [{corruption: {per: prestige, every: 2, up_to: 4}, who: all}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
    - {2: [{demon: 5, who: {most: prestige}}, {spiritual: -2}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{prestige: -10}], 3: [{zeal: -4}], 4: [{wisdom: -5}]}
  omen: [{perm: [{corruption: 1, if: {q: prestige, min: 3}}], when: acquire}]

- id: silence_in_heaven
  name: Silence in Heaven
  art: {motif: snuffed_candle, backdrop: stars, glass: sapphire}
  stage: 2
  pantheon: judeo_christian
  intent: For a while no prayer is heard. Hold your Rites back until it is over.
  prevent: {2: [{prestige: -11}, {spiritual: -8}], 3: [{wisdom: -13}], 4: [{zeal: -13}]}
  rows:
    - 2: [{rule: cancel_trait, trait: rite, until: hour}, {spiritual: -4}]
      3: [{spiritual: -2}]
      4: [{spiritual: -2}]
    - {2: [{rule: ban_trait, trait: mercy, until: hour}, {demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{horseman: 1}], 3: [{zeal: -5}], 4: [{wisdom: -6}]}
  omen: [{rule: cancel_trait, trait: rite}]

- id: the_valley_of_dry_bones
  name: The Valley of Dry Bones
  art: {motif: crossed_bones, backdrop: hills, glass: ash}
  stage: 2
  pantheon: judeo_christian
  intent: The dead will go on rising wherever you slay. Prevention stops only the first army.
  prevent: {2: [{zeal: -10}, {spiritual: -5}], 3: [{wisdom: -10}], 4: [{prestige: -10}]}
  rows:
    - {2: [{demon: 4}, {demon: 3}], 3: [{demon: 4}], 4: [{demon: 5}]}
    - {2: [{zeal: -6}], 3: [{prestige: -4}], 4: [{wisdom: -4}]}
    - {2: [{perm: [{demon: 1, where: random}], when: demon_removed, once: true}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: wrath}]

- id: the_grapes_of_wrath
  name: The Grapes of Wrath
  art: {motif: grapes, backdrop: flames, glass: ruby, accent: sickle}
  stage: 2
  pantheon: judeo_christian
  intent: The press is filled in the first hour, deeper for each zone that holds demons.
  prevent: {2: [{zeal: -12}, {wisdom: -9}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{general: {per: zones_with_demons, each: -3}}, {faith: -2}], 3: [{demon: 4}], 4: [{demon: 5}]}
    - {2: [{divinity: -2, who: all}], 3: [{wisdom: -2}], 4: [{prestige: -2}]}
    - {2: [{demon: 4}], 3: [{zeal: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{faith: -1}], when: resolve_relic, trait: wrath}]

# Greek, Stage I

- id: pandoras_jar
  name: Pandora's Jar
  art: {motif: amphora, backdrop: spiral, glass: violet, accent: wings}
  pantheon: greek
  intent: Nobody knows what will come out, but hope is at the bottom for those who wait.
  prevent: {2: [{wisdom: -9}, {virtue: -2}, {general: -5}], 3: [{zeal: -9}], 4: [{prestige: -9}]}
  rows:
    - {2: [{demon: d6}, {zeal: -3}], 3: [{demon: d6}], 4: [{demon: d6}]}
    - {2: [{horseman: 1}, {demon: d6}], 3: [{prestige: -d6}], 4: [{wisdom: -d6}]}
    - {2: [{divinity: 1, who: all}]}
  omen: [{upkeep: [{demon: 1}]}]

- id: the_sirens_sing
  name: The Sirens Sing
  art: {motif: siren, backdrop: waves, glass: rose, accent: lyre}
  pantheon: greek
  intent: Lash yourselves to the mast and go nowhere, or stay free and lose the crew.
  prevent: {2: [{wisdom: -12}, {zeal: -7}], 3: [{prestige: -10}], 4: [{general: -10}]}
  rows:
    - {2: [{or: [[{zeal: -3}, {rule: no_free_move, until: hour}], [{zeal: -7}]]}]}
    - {2: [{demon: 5}], 3: [{demon: 2}, {prestige: -3}], 4: [{demon: 2}, {wisdom: -3}]}
    - 2: [{or: [[{wisdom: -3}, {rule: no_free_move, until: hour}], [{wisdom: -7}]]}]
      3: [{zeal: -4}]
      4: [{prestige: -5}]
  omen: [{perm: [{wisdom: -1}], when: free_move}]

- id: the_apple_of_discord
  name: The Apple of Discord
  art: {motif: apple, backdrop: rose, glass: gold, accent: helm}
  pantheon: greek
  intent: It goes to the fairest, and the war that follows falls on the least famous.
  prevent: {2: [{prestige: -8}, {spiritual: -4}], 3: [{wisdom: -7}], 4: [{zeal: -8}]}
  rows:
    - {2: [{prestige: 3, who: {most: prestige}}, {virtue: -3}], 3: [{zeal: -3}], 4: [{wisdom: -3}]}
    - {2: [{demon: 5, who: {least: prestige}}, {zeal: -3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{horseman: 1, which: war}], 3: [{wisdom: -5}], 4: [{zeal: -5}]}
  omen: [{perm: [{zeal: -1}], when: acquire}]

- id: the_gorgons_gaze
  name: The Gorgon's Gaze
  art: {motif: gorgon, backdrop: scales, glass: violet}
  pantheon: greek
  intent: "Look at her and be stone for an hour: first no Weapons, then no moving."
  prevent: {2: [{wisdom: -11}, {zeal: -8}], 3: [{prestige: -10}], 4: [{general: -10}]}
  rows:
    - {2: [{rule: ban_trait, trait: weapon, until: hour}, {demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{rule: no_free_move, until: hour}, {demon: 2, who: all}], 3: [{prestige: -1}], 4: [{zeal: -1}]}
    - {2: [{zeal: -5}, {virtue: -1}], 3: [{zeal: -3}], 4: [{prestige: -4}]}
  omen: [{perm: [{wisdom: -1}], when: resolve_relic, trait: weapon}]

- id: the_hydra_of_lerna
  name: The Hydra of Lerna
  art: {motif: hydra, backdrop: vines, glass: amber}
  pantheon: greek
  intent: Two heads grow for each that you leave, so burn its circle bare before the third hour.
  prevent: {2: [{zeal: -11}, {prestige: -8}], 3: [{wisdom: -9}], 4: [{general: -10}]}
  rows:
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{zeal: -5}], 3: [{wisdom: -3}], 4: [{prestige: -3}]}
    - {2: [{demon: {per: demons, up_to: 6}, where: most}, {wisdom: -3}], 3: [{prestige: -4}], 4: [{zeal: -5}]}
  omen: [{perm: [{prestige: -1}], when: demon_removed}]

- id: the_minotaurs_tribute
  name: The Minotaur's Tribute
  art: {motif: labyrinth, backdrop: lattice, glass: amber}
  pantheon: greek
  intent: Send youths every hour for ever, or go into the maze and fight it out.
  prevent: {2: [{upkeep: [{zeal: -1}, {prestige: -1}]}, {wisdom: -5}], 3: [{general: -8}], 4: [{general: -8}]}
  rows:
    - {2: [{zeal: -3}, {prestige: -3}], 3: [{wisdom: -3}], 4: [{zeal: -3}]}
    - {2: [{demon: 5, who: one}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{divinity: -4, who: one}], 3: [{prestige: -4}], 4: [{wisdom: -5}]}
  omen: [{perm: [{zeal: -1}], when: enter_zone}]

- id: the_riddle_of_the_sphinx
  name: The Riddle of the Sphinx
  art: {motif: sphinx, backdrop: hills, glass: sapphire}
  pantheon: greek
  intent: Each hero needs three wisdom in hand when she asks, and she does not take it.
  prevent: {2: [{prestige: -9}, {zeal: -7}], 3: [{general: -9}], 4: [{general: -9}]}
  rows:
    - {2: [{prestige: -4}], 3: [{prestige: -3}], 4: [{zeal: -4}]}
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{divinity: -4, who: {having: {q: wisdom, max: 2}}}, {zeal: -4}], 3: [{zeal: -1}], 4: [{prestige: -1}]}
  omen: [{perm: [{wisdom: -1}], when: resolve_relic, trait: revelation}]

- id: the_fall_of_icarus
  name: The Fall of Icarus
  art: {motif: wings, backdrop: rays, glass: sapphire, accent: sun}
  pantheon: greek
  intent: One great fall, hardest on whoever has flown highest, and then only feathers.
  prevent: {2: [{wisdom: -13}, {spiritual: -6}], 3: [{zeal: -12}], 4: [{prestige: -12}]}
  rows:
    - 2: [{divinity: {per: divinity, every: 3, each: -1}, who: {most: divinity}}, {wisdom: -7}]
      3: [{zeal: -5}]
      4: [{prestige: -6}]
    - {2: [{rule: cancel_trait, trait: air, until: hour}, {demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{virtue: -2}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: air}]

# Greek, Stage II

- id: the_furies_wake
  name: The Furies Wake
  art: {motif: scourge, backdrop: scales, glass: night, accent: torch}
  stage: 2
  pantheon: greek
  intent: They punish corruption in proportion, so the pure can let them pass.
  prevent: {2: [{virtue: -4}, {prestige: -12}, {wisdom: -9}], 3: [{zeal: -15}], 4: [{general: -14}]}
  rows:
    - {2: [{demon: {per: corruption, every: 2, up_to: 4}, who: all}, {zeal: -3}]}
    - {2: [{prestige: -6}, {virtue: -1}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{general: {per: corruption, each: -1}, who: all}, {demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: wrath}]

- id: scylla_and_charybdis
  name: Scylla and Charybdis
  art: {motif: maelstrom, backdrop: waves, glass: teal, accent: ship}
  stage: 2
  pantheon: greek
  intent: Steer for the sure loss of six, or risk the whole ship. Then sail back through.
  prevent: {2: [{zeal: -10}, {wisdom: -9}], 3: [{prestige: -9}], 4: [{general: -11}]}
  rows:
    - {2: [{or: [[{divinity: -6}], [{roll: 1, results: [{faces: [1, 2, 3], effects: [{horseman: 2}]}]}]]}]}
    - {2: [{demon: 5}], 3: [{wisdom: -5}, {demon: 3}], 4: [{demon: 3}, {zeal: -5}]}
    - 2: [{or: [[{zeal: -11}], [{roll: 1, results: [{faces: [1, 2], effects: [{demon: 2, where: each}]}]}]]}]
      3: [{prestige: -5}]
      4: [{wisdom: -4}]
  omen: [{perm: [{zeal: -1}], when: free_move}]

- id: the_shirt_of_nessus
  name: The Shirt of Nessus
  art: {motif: burning_shirt, backdrop: vines, glass: rose}
  stage: 2
  pantheon: greek
  intent: The poison never leaves whoever wears it, so choose a hero who can be healed.
  prevent: {2: [{wisdom: -11}, {spiritual: -6}], 3: [{zeal: -11}], 4: [{prestige: -12}]}
  rows:
    - {2: [{prestige: -8}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{demon: 5}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{upkeep: [{divinity: -1}], who: one}, {virtue: -2}], 3: [{prestige: -4}], 4: [{wisdom: -4}]}
  omen: [{perm: [{divinity: -2}], when: resolve_relic, trait: armor}]

- id: phaethon_takes_the_reins
  name: Phaethon Takes the Reins
  art: {motif: sun_chariot, backdrop: flames, glass: gold, accent: sun}
  stage: 2
  pantheon: greek
  intent: The sun swerves at once and scorches half the map. The rest is the long fall.
  prevent: {2: [{prestige: -12}, {wisdom: -9}], 3: [{zeal: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 3, where: {zones: 3}}, {prestige: -3}], 3: [{horseman: 1}], 4: [{demon: 5}]}
    - {2: [{wisdom: -6}], 3: [{zeal: -2}], 4: [{zeal: -4}]}
    - {2: [{divinity: -2, who: one}, {virtue: -1}], 3: [{wisdom: -2}], 4: [{prestige: -3}]}
  omen: [{perm: [{demon: 1}], when: resolve_relic, trait: flame}]

- id: atropos_lifts_her_shears
  name: Atropos Lifts Her Shears
  art: {motif: cut_thread, backdrop: stars, glass: ash, accent: spindle}
  stage: 2
  pantheon: greek
  intent: Spun, measured, cut. The thread is the frailest hero's, and Death follows it.
  prevent: {2: [{wisdom: -10}, {spiritual: -7}], 3: [{prestige: -10}], 4: [{zeal: -11}]}
  rows:
    - {2: [{wisdom: -3}], 3: [{zeal: -2}], 4: [{prestige: -2}]}
    - {2: [{virtue: -3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 2: [{divinity: -6, who: {least: divinity}}, {horseman: 1, which: death}]
      3: [{horseman: 1}]
      4: [{spiritual: -6}]
  omen: [{perm: [{virtue: -1}], when: hour_end}]

- id: the_dragons_teeth
  name: The Dragon's Teeth
  art: {motif: sown_teeth, backdrop: hills, glass: emerald, accent: spear}
  stage: 2
  pantheon: greek
  intent: Each sowing comes up thicker. Throw a stone among them with wisdom, and they thin.
  prevent: {2: [{zeal: -12}, {wisdom: -9}], 3: [{prestige: -11}], 4: [{general: -11}]}
  rows:
    - {2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {2: [{demon: 3}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{or: [[{wisdom: -5}, {demon: 4}], [{demon: 9}]]}], 3: [{zeal: -5}], 4: [{prestige: -6}]}
  omen: [{perm: [{zeal: -2}], when: resolve_relic, trait: earth}]

- id: the_touch_of_midas
  name: The Touch of Midas
  art: {motif: golden_hand, backdrop: rays, glass: emerald, accent: coins}
  stage: 2
  pantheon: greek
  intent: Each relic that you resolve turns a follower to prestige, while the people starve.
  prevent: {2: [{zeal: -10}, {wisdom: -9}], 3: [{general: -10}], 4: [{general: -11}]}
  rows:
    - 2: [{perm: [{zeal: -1}, {prestige: 1}], when: resolve_relic, until: hour}, {wisdom: -4}]
      3: [{wisdom: -4}]
      4: [{wisdom: -4}]
    - 2: [{perm: [{wisdom: -1}, {prestige: 1}], when: resolve_relic, until: hour}, {zeal: -7}]
      3: [{zeal: -3}]
      4: [{zeal: -3}]
    - {2: [{horseman: 2, which: famine}], 3: [{zeal: -6}], 4: [{wisdom: -6}]}
  omen: [{perm: [{zeal: -2}], when: resolve_relic, trait: tool}]

- id: the_curse_of_cassandra
  name: The Curse of Cassandra
  art: {motif: tripod, backdrop: arches, glass: violet, accent: eye}
  stage: 2
  pantheon: greek
  intent: You will see what comes. Silence her, and no warning is ever cheap again.
  prevent: {2: [{prestige: -16}, {perm: [{wisdom: -3}], when: prevent}], 3: [{zeal: -11}], 4: [{wisdom: -12}]}
  rows:
    - {2: [{peek: 2}, {prestige: -6}], 3: [{wisdom: -4}], 4: [{zeal: -5}]}
    - {2: [{virtue: -4}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {2: [{horseman: 1, which: war}, {demon: 3}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
  omen: [{perm: [{prestige: -2}], when: resolve_relic, trait: revelation}]

# Solo, Stage I

- id: the_long_road_to_nod
  name: The Long Road to Nod
  art: {motif: signpost, backdrop: hills, glass: ash}
  intent: Wandering will cost you from now on, and only the hard start can be bought off.
  prevent: {1: [{zeal: -4}, {general: -3}]}
  rows:
    - {1: [{demon: 3}, {zeal: -1}]}
    - {1: [{wisdom: -2}]}
    - {1: [{perm: [{prestige: -1}], when: free_move}]}
  omen: [{perm: [{wisdom: -1}], when: leave_zone}]

- id: the_poisoned_cup
  name: The Poisoned Cup
  art: {motif: poison, backdrop: vines, glass: violet}
  intent: Slow to work, so there is time to find the antidote or a Prayer.
  prevent: {1: [{wisdom: -4}, {prestige: -4}]}
  rows:
    - {1: [{wisdom: -2}]}
    - {1: [{prestige: -2}]}
    - {1: [{horseman: 1, which: disease}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: vessel}]

- id: a_star_falls
  name: A Star Falls
  art: {motif: crater, backdrop: stars, glass: amber}
  intent: "You can see where it will land: on the circle that is already fullest."
  prevent: {1: [{wisdom: -7}, {zeal: -3}]}
  rows:
    - {1: [{prestige: -1}]}
    - {1: [{zeal: -1}]}
    - {1: [{demon: 5, where: most}, {general: -1}]}
  omen: [{upkeep: [{wisdom: -1}]}]

- id: an_idol_in_your_likeness
  name: An Idol in Your Likeness
  art: {motif: idol, backdrop: rays, glass: rose, accent: crowd}
  intent: The more famous you are, the worse it goes, so spend your prestige quickly.
  prevent: {1: [{zeal: -5}, {spiritual: -2}]}
  rows:
    - {1: [{corruption: {per: prestige, every: 3, up_to: 2}}, {wisdom: -1}]}
    - {1: [{demon: 3, who: one}]}
    - {1: [{prestige: {per: prestige, every: 2, each: -1}}, {spiritual: -1}]}
  omen: [{perm: [{prestige: -1}], when: acquire}]

- id: the_empty_granary
  name: The Empty Granary
  art: {motif: scarecrow, backdrop: hills, glass: amber, accent: raven}
  intent: Feed them now, or let Famine have his step and keep your followers.
  prevent: {1: [{zeal: -5}, {wisdom: -4}]}
  rows:
    - {1: [{or: [[{general: -6}], [{horseman: 1, which: famine}]]}]}
    - {1: [{demon: 2}]}
    - {1: [{spiritual: -1}]}
  omen: [{upkeep: [{general: -1}]}]

- id: a_confusion_of_tongues
  name: A Confusion of Tongues
  art: {motif: torn_scroll, backdrop: city, glass: sapphire}
  intent: It scrambles one hour's plan after another, and takes hardly anything else.
  prevent: {1: [{wisdom: -5}, {prestige: -3}]}
  rows:
    - {1: [{rule: ban_trait, trait: scripture, until: hour}, {demon: 1}]}
    - {1: [{rule: no_free_move, until: hour}, {demon: 3}]}
    - {1: [{draw: -1}, {zeal: -2}]}
  omen: [{rule: cancel_trait, trait: air}]

- id: the_ransom_of_a_king
  name: The Ransom of a King
  art: {motif: shackles, backdrop: arches, glass: gold, accent: crown}
  intent: Pay by instalments to the end of the game, or have the war now.
  prevent: {1: [{upkeep: [{prestige: -1}]}, {zeal: -2}]}
  rows:
    - {1: [{zeal: -3}]}
    - {1: [{horseman: 1, which: war}]}
    - {1: [{demon: 1}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: wrath}]

- id: the_black_dog
  name: The Black Dog
  art: {motif: paw_print, backdrop: hills, glass: gold, accent: moon}
  intent: It follows at your heels, so its demons are always where you can fight them.
  prevent: {1: [{zeal: -4}, {prestige: -4}]}
  rows:
    - {1: [{demon: 1, who: one}]}
    - {1: [{demon: 2, who: one}, {prestige: -1}]}
    - {1: [{demon: 4, who: one}]}
  omen: [{perm: [{divinity: -1}], when: free_move}]

- id: the_first_frost
  name: The First Frost
  art: {motif: dead_flower, backdrop: shards, glass: teal}
  intent: It takes a little more each night, and you choose whom.
  prevent: {1: [{zeal: -4}, {prestige: -4}]}
  rows:
    - {1: [{general: -2}]}
    - {1: [{general: -4}]}
    - {1: [{general: -5}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: flame}]

- id: the_burning_of_letters
  name: The Burning of Letters
  art: {motif: burning_letter, backdrop: lattice, glass: ash}
  intent: One blow to your scholars, at once. A full purse of other followers can avert it.
  prevent: {1: [{zeal: -6}, {prestige: -4}]}
  rows:
    - {1: [{wisdom: -6}]}
    - {1: [{demon: 1}]}
    - {1: [{spiritual: -1}, {prestige: -1}]}
  omen: [{perm: [{wisdom: -1}], when: resolve_relic, trait: scripture}]

- id: the_evil_eye
  name: The Evil Eye
  art: {motif: nazar, backdrop: lattice, glass: sapphire}
  intent: It envies what you have most of, and finds little on a hero who has spent well.
  prevent: {1: [{spiritual: -2}, {general: -5}]}
  rows:
    - {1: [{wisdom: {per: wisdom, every: 2, each: -1}}, {demon: 2}]}
    - {1: [{zeal: {per: zeal, every: 2, each: -1}}, {demon: 1}]}
    - {1: [{prestige: {per: prestige, every: 2, each: -1}}]}
  omen: [{perm: [{spiritual: -1}], when: resolve_relic, trait: revelation}]

- id: the_monkeys_paw
  name: The Monkey's Paw
  art: {motif: monkey_paw, backdrop: spiral, glass: teal}
  intent: Each finger offers a gift that you may prefer to the honest loss.
  prevent: {1: [{wisdom: -4}, {zeal: -3}]}
  rows:
    - {1: [{or: [[{wisdom: -4}], [{prestige: 3}, {corruption: 3}]]}]}
    - {1: [{or: [[{zeal: -4}], [{spiritual: 2}, {demon: 4}]]}]}
    - {1: [{demon: 2}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: dominion}]

- id: the_nightmare_sits
  name: The Nightmare Sits
  art: {motif: nightmare, backdrop: clouds, glass: violet, accent: moon}
  intent: You wake with fewer relics, and wounded if you are already corrupt.
  prevent: {1: [{prestige: -5}, {spiritual: -2}]}
  rows:
    - {1: [{draw: -1}, {demon: 3}]}
    - {1: [{draw: -2}]}
    - {1: [{divinity: -2, who: {having: {q: corruption, min: 3}}}, {wisdom: -2}]}
  omen: [{upkeep: [{draw: -1}]}]

- id: a_murder_of_crows
  name: A Murder of Crows
  art: {motif: raven, backdrop: clouds, glass: ash, accent: wheat}
  intent: They settle on the quietest ground, far from where you are needed.
  prevent: {1: [{zeal: -4}, {wisdom: -3}]}
  rows:
    - {1: [{demon: 3, where: least}]}
    - {1: [{demon: 2, where: least}]}
    - {1: [{prestige: -4}]}
  omen: [{upkeep: [{demon: 1, where: least}]}]

- id: the_cuckoo_in_the_nest
  name: The Cuckoo in the Nest
  art: {motif: nest, backdrop: vines, glass: emerald}
  intent: It will be fed every hour. Prevention only saves the eggs that it would push out.
  prevent: {1: [{wisdom: -4}, {prestige: -3}]}
  rows:
    - {1: [{zeal: -3}, {prestige: -2}]}
    - {1: [{demon: 2}]}
    - {1: [{upkeep: [{general: -1}]}]}
  omen: [{perm: [{prestige: -1}], when: resolve_relic, trait: mercy}]

- id: the_scorpions_promise
  name: The Scorpion's Promise
  art: {motif: scorpion, backdrop: waves, glass: gold, accent: frog}
  intent: Carry it for two hours at no cost, and be stung in midstream.
  prevent: {1: [{prestige: -5}, {zeal: -4}]}
  rows:
    - {1: [{zeal: -1}]}
    - {1: [{demon: 1}]}
    - {1: [{divinity: -4}, {demon: 2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: water}]

- id: ambush_at_the_crossroads
  name: Ambush at the Crossroads
  art: {motif: crossed_daggers, backdrop: hills, glass: ruby}
  intent: They are all on you at once. Fight there, or walk away and let them fester.
  prevent: {1: [{zeal: -6}, {wisdom: -3}]}
  rows:
    - {1: [{demon: 5, who: one}]}
    - {1: [{prestige: -2}]}
    - {1: [{wisdom: -1}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: weapon}]

- id: forty_days_in_the_desert
  name: Forty Days in the Desert
  art: {motif: desert, backdrop: hills, glass: rose}
  intent: Fast and be weaker, or eat and be stained. Three times it asks.
  prevent: {1: [{spiritual: -2}, {wisdom: -6}]}
  rows:
    - {1: [{or: [[{divinity: -3}], [{zeal: -4}]]}]}
    - {1: [{or: [[{corruption: 2}], [{prestige: -3}]]}]}
    - {1: [{or: [[{spiritual: -2}], [{demon: 3}]]}]}
  omen: [{upkeep: [{spiritual: -1}]}]

# Solo, Stage II

- id: the_drowned_come_ashore
  name: The Drowned Come Ashore
  art: {motif: drowned_hand, backdrop: waves, glass: teal}
  stage: 2
  intent: Each tide is higher than the last, so the price is never better than now.
  prevent: {1: [{spiritual: -2}, {zeal: -9}]}
  rows:
    - {1: [{demon: 3}]}
    - {1: [{demon: 2}, {spiritual: -1}]}
    - {1: [{horseman: 1, which: death}]}
  omen: [{rule: cancel_trait, trait: water}]

- id: the_doppelganger
  name: The Doppelganger
  art: {motif: two_faces, backdrop: shards, glass: violet}
  stage: 2
  intent: It walks off with your following at once, and then spends your good name.
  prevent: {1: [{prestige: -7}, {wisdom: -5}]}
  rows:
    - {1: [{general: -5}, {spiritual: -3}]}
    - {1: [{corruption: 2}]}
    - {1: [{demon: 2}]}
  omen: [{perm: [{prestige: -2}], when: resolve_relic, trait: dominion}]

- id: the_seal_is_broken
  name: The Seal Is Broken
  art: {motif: broken_seal, backdrop: rays, glass: night}
  stage: 2
  intent: It spurs whichever rider leads, so keep them level and it is only one step.
  prevent: {1: [{spiritual: -2}, {general: -10}]}
  rows:
    - {1: [{zeal: -3}]}
    - {1: [{wisdom: -2}]}
    - {1: [{horseman: 1, which: most}]}
  omen: [{perm: [{general: -2}], when: horseman_advances}]

- id: the_hellhound_on_your_trail
  name: The Hellhound on Your Trail
  art: {motif: hellhound, backdrop: flames, glass: emerald}
  stage: 2
  intent: It bites hardest when you end an hour among demons, so clear your ground or run.
  prevent: {1: [{zeal: -7}, {prestige: -5}]}
  rows:
    - {1: [{demon: 4, who: one}]}
    - 1:
        - {perm: [{divinity: -2, who: {having: {q: demons, min: 1}}}], when: attack, until: hour}
        - {demon: 2, who: one}
    - {1: [{zeal: -4}]}
  omen: [{perm: [{divinity: -1}], when: free_move}]

- id: a_crack_in_the_world
  name: A Crack in the World
  art: {motif: rift, backdrop: stars, glass: ruby}
  stage: 2
  intent: It will leak a demon every hour, whatever you do about the first rush.
  prevent: {1: [{wisdom: -8}, {spiritual: -1}]}
  rows:
    - {1: [{demon: 4}]}
    - {1: [{wisdom: -3}]}
    - {1: [{upkeep: [{demon: 1}]}]}
  omen: [{upkeep: [{demon: 1, where: most}]}]

- id: the_reapers_wages
  name: The Reaper's Wages
  art: {motif: scythe, backdrop: hills, glass: ash, accent: wheat}
  stage: 2
  intent: Pay him in followers or in ground, and on the last day in time.
  prevent: {1: [{general: -13}]}
  rows:
    - {1: [{or: [[{zeal: -4}], [{demon: 3}]]}]}
    - {1: [{or: [[{wisdom: -4}], [{demon: 1, where: {zones: 3}}]]}]}
    - {1: [{or: [[{prestige: -6}], [{horseman: 1, which: famine}]]}]}
  omen: [{perm: [{zeal: -1}], when: acquire}]

- id: the_lepers_bell
  name: The Leper's Bell
  art: {motif: bell, backdrop: city, glass: emerald, accent: rat}
  stage: 2
  intent: Followers shun you more each hour, until Disease himself rides.
  prevent: {1: [{wisdom: -6}, {prestige: -5}]}
  rows:
    - {1: [{prestige: -3}]}
    - {1: [{prestige: -3}, {zeal: -2}]}
    - {1: [{horseman: 1, which: disease}]}
  omen: [{perm: [{prestige: -1}], when: enter_zone}]

- id: the_mountain_falls
  name: The Mountain Falls
  art: {motif: mountain, backdrop: shards, glass: ash, accent: tower}
  stage: 2
  intent: Two hours of dust, and then it buries every zone that still holds a demon.
  prevent: {1: [{zeal: -8}, {wisdom: -6}]}
  rows:
    - {1: [{wisdom: -1}]}
    - {1: [{prestige: -2}]}
    - {1: [{demon: 2, where: {having: {q: demons, min: 1}}}, {zeal: -4}]}
  omen: [{rule: cancel_trait, trait: earth}]

- id: the_devil_at_the_door
  name: The Devil at the Door
  art: {motif: demon, backdrop: arches, glass: teal, accent: key}
  stage: 2
  intent: Let him lodge with you for good, or have him break in.
  prevent: {1: [{wisdom: -6}, {upkeep: [{corruption: 1}]}]}
  rows:
    - {1: [{prestige: -4}]}
    - {1: [{demon: 3}]}
    - {1: [{divinity: -2}, {wisdom: -2}]}
  omen: [{perm: [{corruption: 1}], when: acquire}]

- id: the_magpies_tithe
  name: The Magpie's Tithe
  art: {motif: magpie, backdrop: vines, glass: sapphire, accent: ring}
  stage: 2
  intent: It steals a second relic from your board. Bring one that you will not miss.
  prevent: {1: [{prestige: -6}, {zeal: -6}]}
  rows:
    - {1: [{demon: 3}]}
    - {1: [{rule: extra_sacrifice, until: hour}, {prestige: -2}]}
    - {1: [{wisdom: -5}]}
  omen: [{perm: [{prestige: -2}], when: resolve_relic, trait: tool}]

- id: the_spiders_parlour
  name: The Spider's Parlour
  art: {motif: web, backdrop: lattice, glass: night, accent: spider}
  stage: 2
  intent: You are held fast for two hours while the demons come to you.
  prevent: {1: [{wisdom: -6}, {zeal: -6}]}
  rows:
    - {1: [{rule: no_free_move, until: hour}, {demon: 2, who: one}]}
    - {1: [{rule: no_free_move, until: hour}, {prestige: -4}]}
    - {1: [{divinity: -2}]}
  omen: [{perm: [{divinity: -1}], when: leave_zone}]

- id: the_siege_of_the_last_city
  name: The Siege of the Last City
  art: {motif: catapult, backdrop: city, glass: ruby}
  stage: 2
  intent: The engines are as many as War's stops, and he takes one more first.
  prevent: {1: [{zeal: -6}, {wisdom: -5}]}
  rows:
    - {1: [{horseman: 1, which: war}]}
    - {1: [{demon: {per: {stop: war}, up_to: 4}}]}
    - {1: [{prestige: -5}]}
  omen: [{perm: [{zeal: -2}], when: resolve_relic, trait: armor}]

- id: dark_night_of_the_soul
  name: Dark Night of the Soul
  art: {motif: weeping_eye, backdrop: stars, glass: night, accent: candle}
  stage: 2
  intent: Your Rites and your Mercies fail in turn. Live on what else you have.
  prevent: {1: [{spiritual: -3}, {prestige: -7}]}
  rows:
    - {1: [{rule: cancel_trait, trait: rite, until: hour}, {spiritual: -2}]}
    - {1: [{rule: cancel_trait, trait: mercy, until: hour}, {demon: 2}]}
    - {1: [{corruption: 1}, {wisdom: -4}]}
  omen: [{rule: cancel_trait, trait: revelation}]

- id: the_accuser_reads_the_ledger
  name: The Accuser Reads the Ledger
  art: {motif: scales, backdrop: flames, glass: ash, accent: book}
  stage: 2
  intent: He charges you for every point of corruption, so cleanse before the verdict.
  prevent: {1: [{wisdom: -8}, {spiritual: -2}]}
  rows:
    - {1: [{demon: 3}]}
    - {1: [{zeal: -2}]}
    - {1: [{general: {per: corruption, each: -1, up_to: 8}}, {demon: 1}]}
  omen: [{upkeep: [{prestige: -1, who: {having: {q: corruption, min: 4}}}]}]

- id: the_burden_of_atlas
  name: The Burden of Atlas
  art: {motif: globe, backdrop: stars, glass: sapphire}
  stage: 2
  intent: Take the sky on your shoulders for good, or let it fall in pieces.
  prevent: {1: [{zeal: -5}, {upkeep: [{zeal: -1}, {wisdom: -1}]}]}
  rows:
    - {1: [{demon: 1, where: {zones: 2}}]}
    - {1: [{demon: 3}, {spiritual: -1}]}
    - {1: [{prestige: -5}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: earth}]

- id: wrestling_until_dawn
  name: Wrestling Until Dawn
  art: {motif: storm, backdrop: rays, glass: gold, accent: wings}
  stage: 2
  intent: It lames you at once, but hold on to the end and you are blessed.
  prevent: {1: [{zeal: -9}, {spiritual: -2}]}
  rows:
    - {1: [{divinity: -5}, {demon: 2}]}
    - {1: [{zeal: -3}, {demon: 2}]}
    - {1: [{spiritual: 2}]}
  omen: [{perm: [{zeal: -1}], when: attack}]

- id: the_last_temptation
  name: The Last Temptation
  art: {motif: crown, backdrop: spiral, glass: night, accent: serpent}
  stage: 2
  intent: All the kingdoms of the world are yours, if a Horseman may ride twice.
  prevent: {1: [{spiritual: -4}, {wisdom: -7}]}
  rows:
    - {1: [{demon: 2}]}
    - {1: [{or: [[{spiritual: -4}, {prestige: -2}], [{general: 6}, {horseman: 2}]]}]}
    - {1: [{demon: 2, where: most}]}
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: revelation}]

- id: the_grave_dug_for_you
  name: The Grave Dug for You
  art: {motif: tomb, backdrop: hills, glass: night, accent: raven}
  stage: 2
  intent: It takes a third of your divinity, so heal after it has passed and not before.
  prevent: {1: [{prestige: -9}, {zeal: -7}]}
  rows:
    - {1: [{wisdom: -2}]}
    - {1: [{demon: 4}]}
    - {1: [{divinity: {per: divinity, every: 3, each: -1}}, {prestige: -2}]}
  omen: [{perm: [{divinity: -1}], when: hour_end}]

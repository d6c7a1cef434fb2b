# Each row has a column for 2 heroes, to which 3 and 4 heroes add theirs. Column 1 is for a lone hero, by itself.

# The introductory game's five

- id: pit_of_unhappiness
  name: Pit of Unhappiness
  art: {motif: pit, backdrop: spiral, glass: ash}
  intent: It starts small and deepens, and nobody can afford to fill it in the first hour.
  prevent: {1: [{prestige: -3}, {zeal: -3}], 2: [{prestige: -8}, {zeal: -7}], 3: [{wisdom: -7}], 4: [{general: -7}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {1: [{zeal: -2}], 2: [{zeal: -3}, {demon: 2}], 3: [{wisdom: -3}], 4: [{prestige: -3}]}
    - {1: [{prestige: -2}, {demon: 2}], 2: [{prestige: -5}, {demon: 3, where: most}], 3: [{demon: 3}], 4: [{demon: 3}]}
  omen: [{perm: [{zeal: -1}], when: free_move}]

- id: death_of_a_prophet
  name: Death of a Prophet
  art: {motif: prophet, backdrop: arches, glass: night, accent: candle}
  intent: The blow falls at once, so prevent it now or not at all.
  prevent: {1: [{wisdom: -4}, {spiritual: -1}], 2: [{wisdom: -9}, {spiritual: -4}], 3: [{prestige: -7}], 4: [{zeal: -7}]}
  rows:
    - 1: [{spiritual: -1}, {wisdom: -2}]
      2: [{spiritual: -4}, {wisdom: -4}]
      3: [{spiritual: -2}, {prestige: -2}]
      4: [{spiritual: -2}, {zeal: -2}]
    - {1: [{demon: 2, who: one}], 2: [{demon: 3, who: {most: spiritual}}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {1: [{divinity: -1}], 2: [{divinity: -1, who: all}, {wisdom: -2}]}
  omen: [{perm: [{spiritual: -1}], when: resolve_relic, trait: revelation}]

- id: the_giants
  name: The Giants
  art: {motif: giant, backdrop: hills, glass: amber}
  intent: They march on the same ground twice. Buy them off, or meet them there.
  prevent: {1: [{zeal: -4}, {general: -2}], 2: [{zeal: -10}, {general: -6}], 3: [{prestige: -8}], 4: [{wisdom: -8}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 4}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{demon: 2, where: most}], 2: [{demon: 3, where: most}, {zeal: -2}], 3: [{zeal: -3}], 4: [{demon: 2, where: least}]}
    - {1: [{zeal: -1}, {divinity: -1}], 2: [{demon: 2, who: all}, {zeal: -2}]}
  omen: [{upkeep: [{demon: 1, where: most}]}]

- id: death_rides_again
  name: Death Rides Again
  art: {motif: skull, backdrop: clouds, glass: ash, accent: horse}
  intent: The ride comes late, which leaves time to gather the price or a Prayer.
  prevent: {1: [{spiritual: -2}, {prestige: -4}], 2: [{spiritual: -5}, {prestige: -9}], 3: [{wisdom: -7}], 4: [{zeal: -7}]}
  rows:
    - {1: [{prestige: -2}], 2: [{prestige: -5}], 3: [{wisdom: -3}], 4: [{zeal: -3}]}
    - {1: [{spiritual: -1}], 2: [{horseman: 1, which: death}, {general: -2}], 3: [{general: -3}], 4: [{horseman: 1}]}
    - {1: [{horseman: 1, which: death}], 2: [{horseman: 2, which: death}], 3: [{horseman: 1}], 4: [{spiritual: -2}]}
  omen: [{perm: [{divinity: -1, who: one}], when: horseman_advances}]

- id: fire_and_brimstone
  name: Fire and Brimstone
  art: {motif: volcano, backdrop: flames, glass: ruby}
  intent: Pay in followers, or in blood and burning ground.
  prevent: {1: [{general: -7}], 2: [{wisdom: -6}, {general: -12}], 3: [{general: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 1, where: each}], 3: [{demon: 2}], 4: [{demon: 3}]}
    - 1: [{or: [[{general: -3}], [{divinity: -2}]]}]
      2: [{or: [[{wisdom: -4}, {zeal: -4}], [{divinity: -5}]]}]
      3: [{general: -3}]
      4: [{general: -3}]
    - {1: [{demon: 2, where: most}], 2: [{demon: 3, where: most}], 3: [{divinity: -2}], 4: [{divinity: -2}]}
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: flame}]

# Stage I

- id: a_humming_in_the_walls
  name: A Humming in the Walls
  art: {motif: fly, backdrop: lattice, glass: emerald}
  intent: The swarm fills the quiet places first, just those that you mean to keep clear.
  prevent: {1: [{wisdom: -3}, {prestige: -3}], 2: [{wisdom: -7}, {prestige: -7}], 3: [{zeal: -7}], 4: [{general: -7}]}
  rows:
    - {1: [{demon: 1, where: least}], 2: [{demon: 2, where: least}, {wisdom: -2}], 3: [{demon: 2, where: least}], 4: [{zeal: -3}]}
    - {1: [{prestige: -3}], 2: [{prestige: -6}], 3: [{wisdom: -3}], 4: [{demon: 2, where: least}]}
    - {1: [{demon: 2}], 2: [{demon: 3}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
  omen: [{perm: [{prestige: -1}], when: resolve_relic, trait: vessel}]

- id: the_wells_turn_bitter
  name: The Wells Turn Bitter
  art: {motif: well, backdrop: shards, glass: emerald, accent: drop}
  intent: Cheap at first, so pay late or take the ride.
  prevent: {1: [{wisdom: -4}, {prestige: -3}], 2: [{wisdom: -8}, {prestige: -7}], 3: [{zeal: -7}], 4: [{general: -7}]}
  rows:
    - {1: [{wisdom: -1}], 2: [{wisdom: -3}], 3: [{prestige: -2}], 4: [{zeal: -2}]}
    - {1: [{demon: 2}], 2: [{demon: 3}, {zeal: -2}], 3: [{demon: 3}], 4: [{demon: 2}]}
    - 1: [{horseman: 1, which: disease}]
      2: [{horseman: 1, which: disease}, {spiritual: -1}]
      3: [{general: -3}]
      4: [{demon: 3, where: most}]
  omen: [{perm: [{general: -1}], when: resolve_relic, trait: water}]

- id: wormwood_falls
  name: Wormwood Falls
  art: {motif: comet, backdrop: stars, glass: night}
  intent: Two quiet hours to find the scientists who can turn the asteroid aside.
  prevent: {1: [{wisdom: -5}, {zeal: -1}], 2: [{wisdom: -11}, {zeal: -5}], 3: [{prestige: -7}], 4: [{general: -7}]}
  rows:
    - {1: [{prestige: -1}], 2: [{prestige: -2}], 3: [{prestige: -1}], 4: [{zeal: -1}]}
    - {1: [{zeal: -1}], 2: [{zeal: -2}], 3: [{zeal: -1}], 4: [{prestige: -1}]}
    - 1: [{demon: 4}, {general: -1}]
      2: [{demon: 6}, {horseman: 1}, {general: -2}]
      3: [{demon: 3}, {general: -3}]
      4: [{horseman: 1}]
  omen: [{upkeep: [{wisdom: -2}]}]

- id: the_golden_calf
  name: The Golden Calf
  art: {motif: coins, backdrop: rays, glass: amber, accent: crowd}
  intent: It hunts whoever is most famous, so spend your prestige or share it out.
  prevent: {1: [{prestige: -4}, {spiritual: -1}], 2: [{prestige: -10}, {spiritual: -3}], 3: [{wisdom: -7}], 4: [{zeal: -7}]}
  rows:
    - {1: [{corruption: 1}], 2: [{corruption: 2, who: {most: prestige}}], 3: [{zeal: -3}], 4: [{wisdom: -3}]}
    - 1: [{demon: 2, who: one}]
      2: [{demon: 4, who: {most: prestige}}, {spiritual: -2}]
      3: [{demon: 2}]
      4: [{demon: 2}]
    - 1: [{prestige: {per: prestige, every: 2, each: -1}}, {spiritual: -1}]
      2: [{prestige: {per: prestige, every: 2, each: -1}, who: all}, {spiritual: -3}]
      3: [{spiritual: -1}]
      4: [{spiritual: -1}]
  omen: [{perm: [{prestige: -1}], when: acquire}]

- id: seven_lean_years
  name: Seven Lean Years
  art: {motif: wheat, backdrop: hills, glass: ash, accent: locust}
  intent: Open the granaries or let Famine ride, and then face the same choice again.
  prevent: {1: [{zeal: -3}, {wisdom: -3}], 2: [{zeal: -8}, {wisdom: -7}], 3: [{prestige: -7}], 4: [{prestige: -3}, {zeal: -4}]}
  rows:
    - 1: [{or: [[{general: -4}], [{horseman: 1, which: famine}]]}]
      2: [{or: [[{general: -8}], [{horseman: 1, which: famine}]]}]
      3: [{prestige: -3}]
      4: [{wisdom: -3}]
    - {1: [{demon: 2}], 2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - 1: [{or: [[{spiritual: -2}], [{horseman: 1, which: famine}]]}]
      2: [{or: [[{spiritual: -5}], [{horseman: 1, which: famine}]]}]
      3: [{zeal: -4}]
      4: [{prestige: -4}]
  omen: [{upkeep: [{general: -1, who: all}]}]

- id: babel_again
  name: Babel Again
  art: {motif: tower, backdrop: clouds, glass: violet}
  intent: Each hour it breaks a different rule of yours, and little else.
  prevent: {1: [{wisdom: -4}], 2: [{wisdom: -8}, {general: -4}], 3: [{prestige: -6}], 4: [{zeal: -6}]}
  rows:
    - {1: [{rule: no_free_move, until: hour}, {demon: 2}], 2: [{rule: no_free_move, until: hour}, {demon: 4}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {1: [{rule: ban_trait, trait: air, until: hour}], 2: [{rule: ban_trait, trait: air, until: hour}, {wisdom: -2}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
    - {1: [{draw: -1}, {zeal: -1}], 2: [{draw: -1, who: all}, {zeal: -4}], 3: [{prestige: -3}], 4: [{wisdom: -3}]}
  omen: [{rule: cancel_trait, trait: scripture}]

- id: drums_in_the_east
  name: Drums in the East
  art: {motif: helm, backdrop: city, glass: ruby, accent: spear}
  intent: A peace can be bought, but the tribute for it never ends.
  prevent:
    1: [{prestige: -2}, {upkeep: [{prestige: -1}]}]
    2: [{prestige: -6}, {upkeep: [{prestige: -2}]}]
    3: [{zeal: -6}]
    4: [{wisdom: -6}]
  rows:
    - {1: [{zeal: -1}], 2: [{zeal: -4}], 3: [{demon: 2}], 4: [{prestige: -3}]}
    - {1: [{horseman: 1, which: war}], 2: [{horseman: 1, which: war}, {zeal: -2}], 3: [{wisdom: -3}], 4: [{demon: 2}]}
    - {1: [{demon: 2}], 2: [{demon: 4}], 3: [{horseman: 1, which: war}], 4: [{demon: 3}]}
  omen: [{perm: [{zeal: -1}], when: resolve_relic, trait: wrath}]

- id: the_mark_of_cain
  name: The Mark of Cain
  art: {motif: eye, backdrop: shards, glass: ruby}
  pantheon: judeo_christian
  intent: The curse on wanderers comes whatever you do. Prevention only spares you the rest.
  prevent: {1: [{spiritual: -1}, {zeal: -1}], 2: [{spiritual: -3}, {zeal: -5}], 3: [{general: -6}], 4: [{general: -6}]}
  rows:
    - {1: [{corruption: 1}], 2: [{corruption: 1, who: all}, {faith: -1}], 3: [{wisdom: -2}], 4: [{zeal: -2}]}
    - {1: [{demon: 2}], 2: [{demon: 3}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{zeal: -1}, {perm: [{prestige: -1}], when: free_move}]
      2: [{zeal: -3}, {perm: [{prestige: -1}], when: free_move}]
  omen: [{perm: [{corruption: 1}], when: resolve_relic, trait: weapon}]

- id: pandoras_jar
  name: Pandora's Jar
  art: {motif: amphora, backdrop: spiral, glass: violet, accent: wings}
  pantheon: greek
  intent: Nobody knows what will come out, but hope is at the bottom for those who wait.
  prevent: {1: [{wisdom: -3}, {spiritual: -1}], 2: [{wisdom: -7}, {virtue: -2}, {general: -4}], 3: [{zeal: -6}], 4: [{prestige: -6}]}
  rows:
    - {1: [{demon: half_d6}, {zeal: -1}], 2: [{demon: d6}, {zeal: -3}], 3: [{demon: d6}], 4: [{demon: d6}]}
    - 1: [{horseman: 1}]
      2: [{horseman: 1}, {demon: d6}]
      3: [{prestige: -d6}]
      4: [{wisdom: -d6}]
    - {1: [{divinity: 1}], 2: [{divinity: 1, who: all}]}
  omen: [{upkeep: [{demon: 1}]}]

# Stage II

- id: the_sky_goes_black
  name: The Sky Goes Black
  art: {motif: eclipse, backdrop: clouds, glass: night, accent: fly}
  stage: 2
  intent: The swarm settles everywhere at once, and undoes hours of sweeping.
  prevent: {1: [{zeal: -3}, {wisdom: -3}], 2: [{zeal: -8}, {wisdom: -8}], 3: [{prestige: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{wisdom: -1}], 2: [{wisdom: -4}, {demon: 2}], 3: [{zeal: -3}], 4: [{demon: 3}]}
    - {1: [{demon: 2}, {demon: 2}], 2: [{demon: 1, where: each}], 3: [{demon: 4}], 4: [{demon: 1, where: each}]}
    - {1: [{horseman: 1, which: disease}], 2: [{horseman: 1, which: disease}, {demon: 3}], 3: [{prestige: -4}], 4: [{zeal: -2}]}
  omen: [{perm: [{demon: 1}], when: enter_zone}]

- id: the_sea_gives_up_its_dead
  name: The Sea Gives Up Its Dead
  art: {motif: ship, backdrop: waves, glass: night, accent: skull}
  stage: 2
  intent: Each tide is higher than the last, and Death rides the third.
  prevent: {1: [{spiritual: -2}, {zeal: -3}], 2: [{spiritual: -5}, {zeal: -9}], 3: [{wisdom: -8}], 4: [{prestige: -8}]}
  rows:
    - {1: [{demon: 2}], 2: [{demon: 3}], 3: [{demon: 2}], 4: [{demon: 2}]}
    - {1: [{demon: 2}], 2: [{demon: 4}, {spiritual: -2}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - 1: [{horseman: 1, which: death}]
      2: [{demon: 3}, {horseman: 1, which: death}]
      3: [{horseman: 1, which: death}]
      4: [{spiritual: -2}, {demon: 3}]
  omen: [{rule: cancel_trait, trait: water}]

- id: the_false_messiah
  name: The False Messiah
  art: {motif: mask, backdrop: rose, glass: gold, accent: crown}
  stage: 2
  intent: He takes the crowd on his first day. Expose him at once, or rebuild from nothing.
  prevent: {1: [{prestige: -4}, {wisdom: -3}], 2: [{prestige: -10}, {wisdom: -7}], 3: [{zeal: -8}], 4: [{spiritual: -5}]}
  rows:
    - 1: [{general: -3}, {spiritual: -1}]
      2: [{who: all, and: [{general: -4}, {spiritual: -2}]}, {prestige: -2}]
    - {1: [{corruption: 2}], 2: [{corruption: 3, who: {least: corruption}}, {demon: 2}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{demon: 2}], 2: [{demon: 3}], 3: [{prestige: -2}], 4: [{wisdom: -2}]}
  omen: [{perm: [{prestige: -2}], when: resolve_relic, trait: dominion}]

- id: the_fourth_seal
  name: The Fourth Seal
  art: {motif: scroll, backdrop: shards, glass: violet, accent: seal}
  stage: 2
  intent: First the straggler, then the leader. Level riders make it harmless.
  prevent: {1: [{spiritual: -1}, {general: -4}], 2: [{spiritual: -4}, {general: -10}], 3: [{general: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{zeal: -1}], 2: [{horseman: 1, which: least}], 3: [{zeal: -3}], 4: [{horseman: 1, which: least}]}
    - {1: [{wisdom: -1}], 2: [{horseman: 1}], 3: [{horseman: 1}], 4: [{prestige: -3}]}
    - {1: [{horseman: 1, which: most}], 2: [{horseman: 1, which: most}], 3: [{wisdom: -2}], 4: [{demon: 2}]}
  omen: [{perm: [{general: -2}], when: horseman_advances}]

- id: the_hounds_are_loosed
  name: The Hounds Are Loosed
  art: {motif: wolf, backdrop: hills, glass: night, accent: moon}
  stage: 2
  intent: They run down the weakest hero, so heal that one or stand beside them.
  prevent: {1: [{zeal: -4}, {prestige: -1}], 2: [{zeal: -10}, {prestige: -6}], 3: [{wisdom: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{demon: 2, who: one}], 2: [{demon: 4, who: {least: divinity}}, {zeal: -2}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{divinity: -2}], 2: [{divinity: -4, who: {least: divinity}}, {zeal: -2}], 3: [{divinity: -3}], 4: [{divinity: -3}]}
    - 1: [{demon: 2, who: one}]
      2: [{demon: 3, who: {having: {q: heroes_here, max: 1}}}, {prestige: -3}]
      3: [{wisdom: -2}]
      4: [{zeal: -2}]
  omen: [{perm: [{divinity: -1}], when: free_move}]

- id: the_mouth_of_hell
  name: The Mouth of Hell
  art: {motif: gate, backdrop: flames, glass: ruby, accent: demon}
  stage: 2
  intent: Shut it at a heavy price, or accept a breach that leaks until the end.
  prevent: {1: [{wisdom: -3}, {spiritual: -1}], 2: [{wisdom: -8}, {spiritual: -4}], 3: [{zeal: -8}], 4: [{prestige: -8}]}
  rows:
    - {1: [{demon: 3}], 2: [{demon: 6}], 3: [{demon: 4}], 4: [{demon: 4}]}
    - {1: [{demon: 2, where: most}, {wisdom: -1}], 2: [{demon: 3, where: most}, {wisdom: -4}], 3: [{zeal: -4}], 4: [{prestige: -4}]}
    - {1: [{upkeep: [{demon: 1}]}], 2: [{upkeep: [{demon: 2}]}], 4: [{upkeep: [{demon: 2}]}]}
  omen: [{upkeep: [{demon: 2, where: most}]}]

- id: the_red_harvest
  name: The Red Harvest
  art: {motif: dead_tree, backdrop: hills, glass: ruby, accent: sickle}
  stage: 2
  intent: Three times you choose between your followers and the ground they stand on.
  prevent: {1: [{general: -6}], 2: [{general: -17}], 3: [{general: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{or: [[{zeal: -3}], [{demon: 2}]]}], 2: [{or: [[{zeal: -7}], [{demon: 6}]]}], 3: [{zeal: -3}], 4: [{demon: 3}]}
    - 1: [{or: [[{wisdom: -3}], [{demon: 2}]]}]
      2: [{or: [[{wisdom: -7}], [{demon: 1, where: each}]]}]
      3: [{demon: 4}]
      4: [{wisdom: -4}]
    - 1: [{or: [[{prestige: -3}], [{horseman: 1, which: famine}]]}]
      2: [{or: [[{prestige: -8}], [{horseman: 2, which: famine}]]}]
      3: [{prestige: -4}]
      4: [{general: -4}]
  omen: [{perm: [{zeal: -1}, {wisdom: -1}], when: acquire}]

- id: gog_and_magog
  name: Gog and Magog
  art: {motif: crowd, backdrop: city, glass: ash, accent: sword}
  stage: 2
  pantheon: judeo_christian
  intent: Two hosts gather apart, and War leads them in together.
  prevent: {1: [{zeal: -4}, {spiritual: -1}], 2: [{zeal: -9}, {faith: -2}, {prestige: -5}], 3: [{wisdom: -8}], 4: [{general: -8}]}
  rows:
    - {1: [{demon: 2}, {demon: 1}], 2: [{demon: 3}, {demon: 3}], 3: [{demon: 3}], 4: [{demon: 3}]}
    - {1: [{zeal: -1}], 2: [{zeal: -4}], 3: [{prestige: -3}], 4: [{wisdom: -3}]}
    - {1: [{horseman: 1, which: war}], 2: [{horseman: 1, which: war}], 3: [{demon: 4}], 4: [{horseman: 1, which: war}]}
  omen: [{perm: [{zeal: -2}], when: prevent}]

- id: the_furies_wake
  name: The Furies Wake
  art: {motif: wings, backdrop: scales, glass: night, accent: torch}
  stage: 2
  pantheon: greek
  intent: They punish corruption in proportion, so the pure can let them pass.
  prevent: {1: [{spiritual: -2}, {prestige: -3}], 2: [{virtue: -3}, {prestige: -7}, {wisdom: -5}], 3: [{zeal: -8}], 4: [{general: -8}]}
  rows:
    - 1: [{demon: {per: corruption, every: 2, up_to: 4}, who: one}, {zeal: -1}]
      2: [{demon: {per: corruption, every: 2, up_to: 4}, who: all}, {zeal: -3}]
    - {1: [{prestige: -3}], 2: [{prestige: -6}, {virtue: -1}], 3: [{wisdom: -4}], 4: [{zeal: -4}]}
    - 1: [{general: {per: corruption, each: -1}, who: one}]
      2: [{general: {per: corruption, each: -1}, who: all}, {demon: 3}]
      3: [{demon: 3}]
      4: [{demon: 3}]
  omen: [{perm: [{divinity: -1}], when: resolve_relic, trait: wrath}]

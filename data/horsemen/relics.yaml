# Traits are a Form, an Element and a Domain. Flame kills, water heals, earth lasts, and air moves and draws.

# Starting relics

- id: illuminate
  name: Illuminate
  art: {motif: sun, backdrop: rays, glass: gold}
  copies: 8
  traits: [rite, air, revelation]
  boon: [{prestige: 3}]
  use: [{wisdom: 2}, {draw: 1}]
  sacrifice: [{prestige: {table: prestige, rows: {0: 3, 4: 5, 8: 7}}}]
  intent: Fame breeds fame, so burn it after your other prestige has come in.

- id: smite
  name: Smite
  art: {motif: thunderbolt, backdrop: shards, glass: ruby}
  copies: 8
  traits: [weapon, flame, wrath]
  boon: [{zeal: 3}]
  use: [{demon: -2}]
  sacrifice: [{demon: -3}, {demon: -1, where: zone}]
  intent: Your only sword at first. Burn it for one big blow, or keep it for many small ones.

- id: inspire
  name: Inspire
  art: {motif: dove, backdrop: clouds, glass: sapphire}
  copies: 8
  traits: [scripture, air, dominion]
  boon: [{wisdom: 3}]
  use: [{general: 2}]
  sacrifice: [{wisdom: 2}, {zeal: 2}, {spiritual: 1}]
  intent: Three scholars, or fewer followers of exactly the kind that you lack.

- id: prayer
  name: Prayer
  art: {motif: hands, backdrop: arches, glass: violet}
  copies: 8
  traits: [rite, water, mercy]
  boon: [{spiritual: 2}]
  use: [{divinity: 2}]
  sacrifice: [{horseman: -1}, {wisdom: -1}, {zeal: 1}]
  intent: Your one answer to a Horseman, and your one steady source of the faithful.

- id: manna
  name: Manna
  art: {motif: basket, backdrop: hills, glass: amber}
  pantheon: judeo_christian
  copies: 4
  traits: [vessel, earth, mercy]
  boon: [{faith: 1}, {wisdom: 1}, {prestige: 1}]
  use: [{divinity: 1}, {zeal: 1, who: all}]
  sacrifice: [{who: all, and: [{divinity: 1}, {wisdom: 1}]}]
  intent: The more mouths there are, the further it goes.

- id: ambrosia
  name: Ambrosia
  art: {motif: kylix, backdrop: vines, glass: rose}
  pantheon: greek
  copies: 4
  traits: [vessel, water, mercy]
  boon: [{virtue: 1}, {divinity: 1}]
  use: [{corruption: -2}, {virtue: -1}, {wisdom: 1, who: other}]
  sacrifice: [{divinity: 3}, {virtue: 1}]
  intent: It washes corruption away, and your darker powers with it.

- id: tobiahs_fish
  name: Tobiah's Fish
  art: {motif: fish, backdrop: waves, glass: teal}
  pantheon: judeo_christian
  traits: [tool, water, mercy]
  boon: [{wisdom: 1}, {divinity: 1, who: {least: divinity}}]
  use: [{wisdom: 1}, {demon: -2, who: other}]
  sacrifice: [{demon: -2}, {divinity: 3, who: other}]
  intent: Its smoke drives demons from a friend. Choose who needs it.

- id: heralds_trumpet
  name: Herald's Trumpet
  art: {motif: trumpet, backdrop: city, glass: sapphire}
  pantheon: judeo_christian
  traits: [tool, air, revelation]
  boon: [{prestige: 2}, {draw: 1}, {peek: 1}]
  use: [{demon: {per: {trait: air}, each: -1}}, {prestige: 1}]
  sacrifice: [{demon: -3}, {draw: 1, who: all}]
  intent: It sounds louder with every Air relic beside it.

- id: sword_of_eden
  name: Sword of Eden
  art: {motif: flaming_sword, backdrop: vines, glass: emerald}
  pantheon: judeo_christian
  traits: [weapon, flame, dominion]
  boon: [{zeal: 2}, {demon: -1}]
  use: [{zeal: -X}, {demon: -X}, {demon: -2}]
  sacrifice: [{demon: -3}, {upkeep: [{zeal: -1}, {demon: -1}]}]
  intent: Spend an army in one hour, or plant the sword at the gate and post a guard each hour.

- id: key_of_the_pit
  name: Key of the Pit
  art: {motif: key, backdrop: spiral, glass: night, accent: chain}
  pantheon: judeo_christian
  traits: [tool, earth, dominion]
  boon: [{wisdom: 2}, {faith: 1, if: {q: {stop: most}, min: 2}}]
  use: [{faith: 1}, {demon: -1, where: most}]
  sacrifice: [{wisdom: 2}, {horseman: -1, which: most}]
  intent: It feeds your faith while a Horseman runs loose, and locks one away only once.

- id: judiths_falchion
  name: Judith's Falchion
  art: {motif: scimitar, backdrop: arches, glass: ruby}
  pantheon: judeo_christian
  traits: [weapon, flame, wrath]
  boon: [{prestige: 1}, {zeal: {per: corruption, every: 3, up_to: 3}}]
  use: [{demon: -3}, {prestige: 1}, {corruption: 1}]
  sacrifice: [{demon: -d6}, {faith: 1}]
  intent: Every stroke stains you, and the stain pays. The last stroke is left to the die.

- id: pelian_spear
  name: Pelian Spear
  art: {motif: spear, backdrop: city, glass: gold}
  pantheon: greek
  traits: [weapon, earth, wrath]
  boon: [{prestige: 1}, {prestige: {per: demons, up_to: 3}}]
  use: [{demon: -3}, {divinity: -1}]
  sacrifice: [{demon: -3}, {move_demons: 2}, {prestige: 1}]
  intent: It pays in glory for standing where the fight is thickest.

- id: six_seeds
  name: Six Seeds
  art: {motif: pomegranate, backdrop: vines, glass: night}
  pantheon: greek
  traits: [vessel, earth, dominion]
  boon: [{general: 4}, {corruption: 1}]
  use: [{demon: {per: corruption, every: 2, each: -1}}]
  sacrifice: [{virtue: 3}, {recall: 1}]
  intent: Each taste binds you closer to the dark, and the dark obeys you better for it.

- id: golden_apples
  name: Golden Apples
  art: {motif: apple, backdrop: hills, glass: emerald}
  pantheon: greek
  traits: [tool, air, dominion]
  boon: [{prestige: 2}, {wisdom: 1, if: {q: demons, max: 0}}]
  use: [{zeal: 2}, {move_demons: 2, way: push}]
  sacrifice: [{virtue: 1}, {demon: -1, where: {zones: 3}}]
  intent: Throw one and the demons chase it. The question is where.

- id: stolen_fire
  name: Stolen Fire
  art: {motif: torch, backdrop: clouds, glass: night}
  pantheon: greek
  traits: [tool, flame, mercy]
  boon: [{virtue: 1}, {zeal: 2, who: other}]
  use: [{wisdom: 1}, {demon: {per: {trait: flame}, each: -1}}]
  sacrifice: [{divinity: -1}, {who: all, and: [{wisdom: 2}, {demon: -1}]}]
  intent: Carry it from hearth to hearth, or give it to everyone and take the punishment.

# Stage I: universal

- id: three_sacred_treasures
  name: Three Sacred Treasures
  art: {motif: treasures, backdrop: rose, glass: ruby}
  stage: 1
  copies: 3
  traits: [vessel, earth, dominion]
  cost: [{prestige: -3}, {wisdom: -1}]
  boon: [{prestige: 2}, {spiritual: 1}]
  use: [{demon: -2}, {spiritual: 1}, {zeal: 1}]
  sacrifice:
    - {horseman: {per: {acquired: three_sacred_treasures}, each: -1}}
    - {spiritual: {per: {acquired: three_sacred_treasures}, each: -1}}
  intent: Every copy that the team buys makes all three stronger, so wait if you dare.

- id: gate_seal
  name: Gate Seal
  art: {motif: seal, backdrop: lattice, glass: violet}
  stage: 1
  copies: 2
  traits: [tool, earth, dominion]
  cost: [{wisdom: -4}]
  boon: [{wisdom: 1}, {zeal: 2}]
  use: [{wisdom: 2}, {demon: -2}]
  sacrifice:
    - roll: 2
      results:
        - {faces: [1], effects: [{horseman: -1}, {wisdom: 2}]}
        - {faces: [2, 3, 4, 5], effects: [{horseman: -1}]}
        - {faces: [6], effects: [{corruption: 1}]}
  intent: A sound Use every other hour, or a gamble on two Horsemen at once.

- id: kappas_plate
  name: Kappa's Plate
  art: {motif: plate, backdrop: waves, glass: emerald, accent: frog}
  stage: 1
  copies: 2
  traits: [vessel, water, mercy]
  cost: [{general: -4}]
  boon: [{spiritual: 1}, {wisdom: 2}]
  use: [{zeal: 2}, {divinity: {per: {trait: water}}}]
  sacrifice: [{spiritual: {per: heroes}, who: team}]
  intent: Keep it brimming among other Water relics, or pour it out for whoever is short.

- id: halo
  name: Halo
  art: {motif: halo, backdrop: rays, glass: sapphire}
  stage: 1
  copies: 2
  traits: [armor, air, mercy]
  cost: [{spiritual: -1}, {prestige: -2}]
  boon: [{divinity: 1}, {prestige: 2}]
  use: [{divinity: 2}, {wisdom: 1}, {demon: -1}]
  sacrifice: [{rule: no_attack, until: hour}, {divinity: 2}]
  intent: Burn it in the hour when you must stand in the worst zone on the map.

- id: seer_stone
  name: Seer Stone
  art: {motif: orb, backdrop: stars, glass: night, accent: eye}
  stage: 1
  copies: 2
  traits: [tool, air, revelation]
  cost: [{wisdom: -4}]
  boon: [{wisdom: 2}, {draw: 1}, {peek: 1}]
  use: [{draw: 1}, {play_top: boon}]
  sacrifice: [{draw: 2}, {play_top: use}, {wisdom: 2}]
  intent: Stack your bonus draws before it, and pick the best of what it shows.

- id: qi
  name: Qi
  art: {motif: swirl, backdrop: spiral, glass: teal}
  stage: 1
  copies: 2
  traits: [rite, air, wrath]
  cost: [{zeal: -2}, {wisdom: -1}]
  boon: [{zeal: 2}, {spiritual: 1}]
  use: [{zeal: 2}, {rule: removal_bonus, by: 2, until: next_use, who: other}]
  sacrifice: [{rule: removal_bonus, by: 2, until: next_use, who: other}, {demon: -3}]
  intent: Worthless unless a friend strikes after you, so plan together.

- id: agnis_lamp
  name: Agni's Lamp
  art: {motif: lamp, backdrop: city, glass: amber}
  stage: 1
  copies: 2
  traits: [rite, flame, mercy]
  cost: [{wisdom: -2}, {zeal: -3}]
  boon: [{zeal: 1}, {wisdom: {per: {trait: flame}}}]
  use: [{demon: -2}, {corruption: -1, who: other}]
  sacrifice: [{demon: {per: {trait: flame}, each: -2}}, {horseman: -1}]
  intent: Resolve it before your other flames.

- id: brigids_anvil
  name: Brigid's Anvil
  art: {motif: anvil, backdrop: flames, glass: amber, accent: hammer}
  stage: 1
  copies: 2
  traits: [tool, flame, dominion]
  cost: [{zeal: -3}, {prestige: -1}]
  boon: [{wisdom: -X}, {zeal: X}, {zeal: 4}]
  use: [{zeal: 3}, {demon: -2}]
  sacrifice: [{zeal: 2}, {perm: [{demon: -1}], when: resolve_relic, trait: weapon, once: true}]
  intent: A fine hammer, or the forge that sharpens every Weapon you own.

- id: well_of_segais
  name: Well of Segais
  art: {motif: hazel_pool, backdrop: spiral, glass: emerald}
  stage: 1
  copies: 2
  traits: [vessel, water, revelation]
  cost: [{divinity: -1}, {prestige: -3}]
  boon: [{wisdom: 2}, {wisdom: half_d6}]
  use: [{wisdom: 2}, {rule: discount, by: 3, of: acquire, until: next_use}]
  sacrifice: [{wisdom: 7}, {corruption: -1}]
  intent: It costs a piece of yourself, and repays a team that is short of wisdom.

- id: seven_league_boots
  name: Seven-League Boots
  art: {motif: boot, backdrop: hills, glass: sapphire}
  stage: 1
  copies: 2
  traits: [armor, air, dominion]
  cost: [{prestige: -2}, {zeal: -1}]
  boon: [{general: 3, one_type: true}]
  use: [{demon: -2}, {move_hero: 1}]
  sacrifice: [{zeal: 2}, {perm: [{prestige: 2}], when: free_move}]
  intent: Strike and slip away before the attack, or be paid for every journey from now on.

- id: oguns_cutlass
  name: Ogun's Cutlass
  art: {motif: machete, backdrop: shards, glass: emerald}
  stage: 1
  copies: 2
  traits: [weapon, flame, wrath]
  cost: [{zeal: -3}, {demon: 1}]
  boon: [{zeal: 3}, {demon: -1, if: {q: {trait: weapon}, min: 2}}]
  use: [{demon: -3}, {move_demons: 2}]
  sacrifice: [{demon: -6}, {corruption: 1}]
  intent: It clears a path through anything, and the noise of buying it draws a demon.

- id: standing_stones
  name: Standing Stones
  art: {motif: trilithon, backdrop: rays, glass: rose}
  stage: 1
  copies: 2
  traits: [rite, earth, revelation]
  cost: [{wisdom: -2}, {prestige: -2}]
  boon: [{prestige: 3}, {zeal: {per: {trait: earth}}}]
  use: [{spiritual: 2}, {reeducate: 3}]
  sacrifice: [{zeal: 4}, {perm: [{spiritual: 1}], when: actions_start, if: {q: demons, max: 1}}]
  intent: Raise them early, and then find quiet ground to stand on every hour.

- id: anansis_bargain
  name: Anansi's Bargain
  art: {motif: spider, backdrop: lattice, glass: amber}
  stage: 1
  copies: 2
  traits: [scripture, air, dominion]
  cost: [{corruption: 1}, {wisdom: -2}]
  boon: [{or: [[{prestige: 4}], [{spiritual: 2}]]}]
  use: [{may_pay: [{general: -2}], then: [{demon: -3, where: zone}], else: [{wisdom: 3}]}]
  sacrifice: [{general: 9}, {demon: 2, where: random}]
  intent: Every story has a price, and somebody else may be the one to pay it.

- id: plantain_fan
  name: Plantain-Leaf Fan
  art: {motif: fan, backdrop: flames, glass: amber}
  stage: 1
  copies: 2
  traits: [weapon, air, wrath]
  cost: [{zeal: -2}, {prestige: -2}]
  boon: [{zeal: 2}, {draw: {per: {trait: air}}}]
  use: [{zeal: 2}, {demon: -1}, {move_demons: 2, way: push}]
  sacrifice: [{demon: {per: {trait: air}, each: -1}, where: {zones: 2}}]
  intent: It draws the very hand of Air relics that its last gust needs.

- id: guanyins_willow
  name: Guanyin's Willow
  art: {motif: willow_vase, backdrop: clouds, glass: teal}
  stage: 1
  copies: 2
  traits: [rite, water, mercy]
  cost: [{spiritual: -2}, {wisdom: -2}]
  boon: [{wisdom: 2}, {corruption: -1}]
  use: [{corruption: {per: {trait: water}, each: -1}}, {divinity: 1, who: one}]
  sacrifice: [{spiritual: 1}, {corruption: -4, who: {most: corruption}}]
  intent: Sprinkle yourself clean hour by hour, or empty the vase on the worst sinner.

- id: oracle_bones
  name: Oracle Bones
  art: {motif: oracle_bone, backdrop: shards, glass: night}
  stage: 1
  copies: 2
  traits: [scripture, flame, revelation]
  cost: [{wisdom: -3}, {spiritual: -1}]
  boon: [{wisdom: 3}, {peek: 1}]
  use: [{prestige: {per: {trait: revelation}, each: 2}}]
  sacrifice: [{wisdom: 3}, {perm: [{prestige: 2}], when: prevent}]
  intent: Crack them early if the team means to prevent, for each true warning makes your name.

- id: xuanwus_shell
  name: Xuanwu's Shell
  art: {motif: tortoise, backdrop: scales, glass: gold}
  stage: 1
  copies: 2
  traits: [armor, water, dominion]
  cost: [{prestige: -3}, {zeal: -2}]
  boon: [{zeal: 2}, {divinity: 2}]
  use: [{zeal: 3}, {divinity: {per: demons, up_to: 2}}]
  sacrifice: [{prestige: 4}, {perm: [{divinity: 1}], when: attack, if: {q: demons, min: 3}}]
  intent: It mends best a hero who stands among demons, so use it before you slay them.

- id: swelling_earth
  name: Swelling Earth
  art: {motif: soil, backdrop: waves, glass: gold}
  stage: 1
  copies: 2
  traits: [vessel, earth, wrath]
  cost: [{wisdom: -2}, {prestige: -2}]
  boon: [{wisdom: 2}, {prestige: {per: {trait: earth}}}]
  use: [{zeal: 3}, {demon: {per: {trait: earth}, each: -1}}]
  sacrifice: [{demon: {per: hours_played, each: -1, up_to: 8}}, {zeal: 1}]
  intent: It grows for every hour that you can bear to keep it.

- id: mauis_fishhook
  name: Maui's Fishhook
  art: {motif: fishhook, backdrop: waves, glass: sapphire, accent: fish}
  stage: 1
  copies: 2
  traits: [weapon, water, dominion]
  cost: [{zeal: -3}, {spiritual: -1}]
  boon: [{prestige: 2}, {recall: 1}]
  use: [{zeal: 1}, {move_demons: 2, way: pull}, {demon: -2}]
  sacrifice: [{horseman: -1}, {divinity: {per: {trait: water}}}]
  intent: Fish up your best relic, haul in far demons, or lose the hook in snaring a Horseman.

- id: koscheis_needle
  name: Koschei's Needle
  art: {motif: needle_egg, backdrop: lattice, glass: emerald}
  stage: 1
  traits: [armor, earth, dominion]
  cost: [{corruption: 2}, {prestige: -1}]
  boon: [{divinity: 1}, {wisdom: {per: {stop: death}, up_to: 3}}]
  use: [{divinity: 4}, {corruption: 1}]
  sacrifice: [{horseman: -2, which: death}]
  intent: While it is whole you hardly die. Snap it, and it is Death who stumbles.

# Stage I: Judeo-Christian

- id: great_church
  name: The Great Church
  art: {motif: church, backdrop: rose, glass: gold}
  stage: 1
  pantheon: judeo_christian
  copies: 4
  traits: [rite, earth, dominion]
  cost: [{prestige: -2}, {faith: -1}]
  boon: [{faith: 1}, {prestige: 2}]
  use: [{faith: 1}, {prestige: 1, who: all}]
  sacrifice: [{general: {table: {sacrificed: great_church}, rows: {0: 5, 1: 8, 2: 11, 3: 14}}}]
  intent: Somebody must lay the first stone for little, so that the last is worth a cathedral.

- id: davids_sling
  name: David's Sling
  art: {motif: sling, backdrop: hills, glass: teal}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [weapon, earth, wrath]
  cost: [{zeal: -2}, {faith: -1}]
  boon: [{zeal: 2}, {faith: 1}]
  use: [{zeal: 1}, {demon: -2, where: most}]
  sacrifice: [{horseman: -1, which: most}, {demon: -2, where: most}]
  intent: It only ever strikes the biggest thing on the field.

- id: elijahs_mantle
  name: Elijah's Mantle
  art: {motif: mantle, backdrop: spiral, glass: ruby, accent: raven}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [armor, flame, revelation]
  cost: [{faith: -2}, {wisdom: -2}]
  boon: [{wisdom: 1}, {zeal: 2, who: other}]
  use: [{faith: 1}, {demon: -1, who: all}]
  sacrifice: [{who: other, and: [{spiritual: 2}, {divinity: 2}, {demon: -2}]}]
  intent: Wear it for the whole team's sake, or let it fall on one successor.

- id: noahs_covenant
  name: Noah's Covenant
  art: {motif: rainbow, backdrop: clouds, glass: ash, accent: dove}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [scripture, water, mercy]
  cost: [{faith: -1}, {prestige: -3}]
  boon: [{faith: 1}, {prestige: 1, who: all}]
  use: [{wisdom: 1}, {divinity: 1, who: all}]
  sacrifice: [{perm: [{faith: 1}, {divinity: 1}], when: horseman_advances, once: true}]
  intent: A little comfort for all, or a promise that pays whenever the Horsemen ride.

- id: shofar_of_jericho
  name: Shofar of Jericho
  art: {motif: shofar, backdrop: city, glass: amber}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [rite, air, wrath]
  cost: [{zeal: -2}, {faith: -1}]
  boon: [{zeal: 2}, {draw: 1, who: other}]
  use: [{zeal: 2}, {demon: {per: heroes_here, each: -2}}]
  sacrifice: [{demon: {table: demons, rows: {0: -4, 7: -7}}}, {zeal: 1}]
  intent: March together for the daily blast, and save the last for a wall seven demons high.

- id: brazen_serpent
  name: Brazen Serpent
  art: {motif: brazen_serpent, backdrop: scales, glass: teal}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [tool, flame, mercy]
  cost: [{faith: -1}, {wisdom: -2}]
  boon: [{wisdom: 2}, {corruption: -1, who: other}]
  use: [{faith: 1}, {divinity: 2, who: {least: divinity}}]
  sacrifice: [{faith: 1}, {horseman: -1, which: disease}, {divinity: 1, who: all}]
  intent: It cures the worst bitten, one by one, until Disease has ridden far enough to break it.

- id: josephs_granary
  name: Joseph's Granary
  art: {motif: granary, backdrop: rays, glass: teal, accent: wheat}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [vessel, earth, revelation]
  cost: [{prestige: -2}, {wisdom: -2}]
  boon: [{zeal: 2}, {wisdom: 1}, {peek: 1}]
  use: [{faith: 1}, {zeal: {per: heroes}}]
  sacrifice: [{horseman: -1, which: famine}, {upkeep: [{wisdom: 1}]}]
  intent: Open it early for the longest ration, or keep it shut until Famine has come.

# Stage I: Greek

- id: pans_flute
  name: Pan's Flute
  art: {motif: pipes, backdrop: hills, glass: teal}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [tool, air, mercy]
  cost: [{virtue: -3}]
  boon: [{virtue: 3}]
  use: [{prestige: 2}, {move_demons: 3, way: push}]
  sacrifice: [{virtue: 1}, {demon: -1, where: each}]
  intent: It soon repays a Greek, and is poison to anyone else.

- id: dionysus_scepter
  name: Dionysus Scepter
  art: {motif: scepter, backdrop: vines, glass: violet, accent: grapes}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [weapon, water, wrath]
  cost: [{prestige: -3}]
  boon: [{zeal: 1}, {prestige: half_d6}]
  use: [{zeal: 3}, {demon: -2, if: {q: demons, min: 3}}]
  sacrifice: [{divinity: 2}, {prestige: 3}, {demon: -2, if: {q: demons, min: 3}}]
  intent: The revel needs a crowd, so use it before your other blows thin the zone.

- id: harpe
  name: Harpe
  art: {motif: sickle, backdrop: scales, glass: ash, accent: serpent}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [weapon, earth, wrath]
  cost: [{zeal: -3}, {virtue: -1}]
  boon: [{zeal: 1}, {prestige: 2}]
  use: [{zeal: 1}, {demon: {per: zones_with_demons, each: -1}}]
  sacrifice: [{demon: -4}, {virtue: 2}]
  intent: The worse the world looks, the deeper it cuts.

- id: trojan_horse
  name: Trojan Horse
  art: {motif: wooden_horse, backdrop: city, glass: night}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [vessel, earth, dominion]
  cost: [{wisdom: -3}, {zeal: -2}]
  boon: [{zeal: 3}, {wisdom: 2}]
  use: [{wisdom: 2}, {who: other, and: [{move_hero: 1}, {demon: -2}]}]
  sacrifice: [{demon: -2, who: other}, {demon: -1, who: other}, {zeal: 2, who: all}]
  intent: All its fighting is done by your friends, wherever they stand.

- id: talaria
  name: Hermes' Talaria
  art: {motif: sandal, backdrop: clouds, glass: gold}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [armor, air, revelation]
  cost: [{virtue: -1}, {prestige: -2}]
  boon: [{prestige: 3}, {draw: 1, if: {q: demons, max: 0}}]
  use: [{wisdom: 1}, {demon: {per: {trait: air}, each: -1}, where: zone}]
  sacrifice: [{demon: -3}, {move_hero: 1}, {demon: -2}]
  intent: Strike from afar on a fair wind, or wear them out fighting on two continents.

- id: palamedes_dice
  name: Palamedes' Dice
  art: {motif: dice_cup, backdrop: lattice, glass: ruby}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [rite, air, dominion]
  cost: [{general: -4}]
  boon: [{prestige: d6}]
  use: [{demon: -half_d6}, {zeal: half_d6}]
  sacrifice:
    - roll: 3
      results:
        - {faces: [1], effects: [{corruption: 1}]}
        - {faces: [2, 3, 4, 5, 6], effects: [{wisdom: 2}, {virtue: 1}]}
  intent: Generous on average, and never to be counted on for a bill.

- id: hestias_hearth
  name: Hestia's Hearth
  art: {motif: hearth, backdrop: arches, glass: night}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [rite, flame, mercy]
  cost: [{virtue: -1}, {wisdom: -2}]
  boon: [{wisdom: 3}, {virtue: {per: heroes_here}}]
  use: [{demon: -2}, {divinity: 2, if: {q: demons, max: 0}}]
  sacrifice: [{virtue: 3}, {prestige: {per: {count_zones: {q: demons, max: 0}}}}]
  intent: Sweep your own floor to rest by it, and burn it while most of the world is still clean.

- id: sibylline_books
  name: Sibylline Books
  art: {motif: burning_scrolls, backdrop: arches, glass: violet}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [scripture, flame, revelation]
  cost: [{prestige: -3}, {corruption: 1}]
  boon: [{or: [[{wisdom: 5}], [{virtue: 3}]]}]
  use: [{draw: 2}, {demon: {per: {trait: flame}, each: -1}}]
  sacrifice: [{wisdom: {table: relics_owned, rows: {0: 9, 11: 6}}}]
  intent: The fewer volumes you keep, the more the last ones fetch.

# Stage II: universal

- id: sharur
  name: Sharur
  art: {motif: mace, backdrop: clouds, glass: amber}
  stage: 2
  copies: 2
  traits: [weapon, air, wrath]
  cost: [{zeal: -5}, {prestige: -2}]
  boon: [{zeal: 3}, {demon: -1}]
  use: [{demon: -2, where: {zones: 2}}]
  sacrifice: [{demon: -5}, {demon: -3, where: zone}]
  intent: The flying mace fights two far battles and comes home, unless you throw it for good.

- id: phoenix_feather
  name: Phoenix Feather
  art: {motif: feather, backdrop: flames, glass: night}
  stage: 2
  copies: 2
  traits: [tool, flame, mercy]
  cost: [{prestige: -4}, {spiritual: -2}]
  boon: [{divinity: 2}, {prestige: 2}]
  use: [{divinity: 2}, {demon: -1}, {demon: {per: {trait: flame}, each: -1}}]
  sacrifice: [{if: {q: divinity, max: 8}, then: [{divinity: 9}], else: [{divinity: 4}, {demon: -3}]}]
  intent: Its full fire is only for a hero who is nearly ash.

- id: dagdas_cauldron
  name: Dagda's Cauldron
  art: {motif: cauldron, backdrop: hills, glass: emerald}
  stage: 2
  copies: 2
  traits: [vessel, water, dominion]
  cost: [{general: -9}]
  boon: [{general: 5}]
  use: [{divinity: 2}, {general: 2, who: all, one_type: true}]
  sacrifice: [{general: 4}, {upkeep: [{wisdom: 1}, {zeal: 1}, {prestige: 1}]}]
  intent: Nobody leaves it hungry. Set it on the fire early, and it feeds you to the end.

- id: bridle_of_the_dawn
  name: Bridle of the Dawn
  art: {motif: bridle, backdrop: rays, glass: amber}
  stage: 2
  traits: [tool, air, dominion]
  cost: [{wisdom: -4}, {prestige: -3}]
  boon: [{prestige: 3}, {wisdom: {per: {stop: most}, up_to: 3}}]
  use: [{wisdom: 2}, {horseman: -1, which: most}]
  sacrifice: [{horseman: -2}, {horseman: -1}]
  intent: Rein in the leader whenever you draw it, or snap it in one great haul.

- id: book_of_thoth
  name: Book of Thoth
  art: {motif: book, backdrop: stars, glass: sapphire, accent: moon}
  stage: 2
  copies: 2
  traits: [scripture, air, revelation]
  cost: [{wisdom: -5}, {corruption: 1}]
  boon: [{wisdom: 5}, {draw: 1}]
  use: [{spiritual: 2}, {demon: {per: wisdom, every: 2, each: -1}}]
  sacrifice: [{spiritual: 3}, {wisdom: 5}, {reeducate: 4}]
  intent: It rewards a hoard of wisdom that every event is trying to tax.

- id: smoking_mirror
  name: Smoking Mirror
  art: {motif: smoking_mirror, backdrop: shards, glass: ruby}
  stage: 2
  copies: 2
  traits: [armor, flame, revelation]
  cost: [{horseman: 1, which: most}]
  boon: [{spiritual: 1}, {zeal: 2}]
  use: [{zeal: 3}, {demon: {per: corruption, every: 2, each: -1}}]
  sacrifice: [{demon: -9}, {corruption: 1}]
  intent: Free in followers and dear in time, it serves the corrupt best.

- id: ceiba_sapling
  name: Ceiba Sapling
  art: {motif: tree, backdrop: rose, glass: gold}
  stage: 2
  copies: 2
  traits: [rite, earth, mercy]
  cost: [{wisdom: -4}, {zeal: -3}]
  boon: [{general: 2}, {spiritual: {per: {trait: earth}}}]
  use: [{demon: -2}, {divinity: 1, who: all}]
  sacrifice: [{divinity: 2}, {perm: [{demon: -2}], when: attack}]
  intent: Planted, it shelters whatever ground you end each hour on.

- id: rainbow_serpent
  name: Rainbow Serpent
  art: {motif: rainbow_serpent, backdrop: waves, glass: night}
  stage: 2
  copies: 2
  traits: [armor, water, wrath]
  cost: [{prestige: -4}, {demon: 2}]
  boon: [{wisdom: 2}, {corruption: -1}]
  use: [{prestige: 3}, {demon: -1, where: {having: {q: demons, max: 2}}}]
  sacrifice: [{general: -3}, {demon: -2, where: each}]
  intent: A flood finishes off the small outbreaks, and the great flood drowns friends too.

- id: sampo
  name: The Sampo
  art: {motif: mill, backdrop: stars, glass: teal}
  stage: 2
  copies: 2
  traits: [tool, earth, dominion]
  cost: [{wisdom: -3}, {zeal: -4}]
  boon: [{wisdom: 2}, {zeal: 1}, {prestige: 2}]
  use: [{general: {per: {trait: earth}, each: 3}, one_type: true}, {spiritual: 1}]
  sacrifice: [{prestige: 6}, {perm: [{zeal: 2}], when: resolve_relic, trait: earth}]
  intent: Whole, it grinds out wealth. Broken, its shards enrich every Earth relic you own.

- id: ankh_of_isis
  name: Ankh of Isis
  art: {motif: ankh, backdrop: waves, glass: sapphire, accent: lily}
  stage: 2
  copies: 2
  traits: [rite, water, mercy]
  cost: [{spiritual: -2}, {wisdom: -4}]
  boon: [{divinity: 1}, {wisdom: 2}, {recall: 1}]
  use: [{divinity: {per: {trait: water}}}, {corruption: -2, who: one}]
  sacrifice: [{horseman: -1, which: death}, {divinity: 5, who: {least: divinity}}]
  intent: It gathers up what was scattered, and can raise one hero from the brink.

- id: karnas_armor
  name: Karna's Armor
  art: {motif: breastplate, backdrop: rays, glass: amber}
  stage: 2
  copies: 2
  traits: [armor, flame, mercy]
  cost: [{prestige: -5}, {divinity: -1}]
  boon: [{zeal: 1}, {divinity: 2}]
  use: [{prestige: {per: demons, up_to: 6}}, {rule: no_attack, until: hour}]
  sacrifice: [{divinity: -2}, {demon: -8, where: zone}]
  intent: Stand unharmed in any host, or cut it from your skin for one unerring dart.

- id: wukongs_staff
  name: Wukong's Staff
  art: {motif: staff, backdrop: hills, glass: emerald}
  stage: 2
  copies: 2
  traits: [weapon, water, wrath]
  cost: [{zeal: -6}, {demon: 1}]
  boon: [{zeal: 3}, {prestige: {per: {trait: wrath}}}]
  use: [{demon: {table: demons, rows: {0: -4, 6: -6}}}]
  sacrifice: [{demon: {per: demons, each: -1}}, {prestige: 4}, {divinity: 2}]
  intent: It grows to fit the foe, so carry it to the fullest circle on the map.

- id: vasilisas_lantern
  name: Vasilisa's Lantern
  art: {motif: skull_lantern, backdrop: vines, glass: night}
  stage: 2
  copies: 2
  traits: [rite, flame, wrath]
  cost: [{corruption: 2}, {zeal: -3}]
  boon: [{wisdom: 2}, {demon: -2}]
  use: [{demon: -1, where: {having: {q: heroes_here, min: 1}}}, {zeal: {per: {trait: flame}}}]
  sacrifice: [{demon: {per: {trait: flame}, each: -4}}]
  intent: Its stare burns a little even as a Boon. Among other flames, it leaves only ash.

- id: tablet_of_destinies
  name: Tablet of Destinies
  art: {motif: clay_tablet, backdrop: stars, glass: sapphire}
  stage: 2
  traits: [scripture, earth, dominion]
  cost: [{wisdom: -4}, {prestige: -3}]
  boon: [{wisdom: 5}, {peek: 2}]
  use: [{horseman: -1}, {prestige: 3}, {corruption: 1}]
  sacrifice: [{wisdom: 5}, {rule: discount, by: 2, of: prevent, until: game}]
  intent: Rewrite one fate at a time and be stained by it, or make every doom cheaper to undo.

- id: excalibur
  name: Excalibur
  art: {motif: sword, backdrop: waves, glass: emerald, accent: crown}
  stage: 2
  traits: [weapon, water, dominion]
  cost: [{prestige: -6}, {spiritual: -1}]
  boon: [{zeal: 2}, {prestige: {per: heroes}}]
  use: [{prestige: 2}, {demon: -2}, {demon: -2, who: other}]
  sacrifice: [{divinity: {per: {trait: water}, each: 2}}, {horseman: -1, which: war}]
  intent: It leads the charge for as long as you refuse to give it back to the lake.

- id: flying_carpet
  name: Flying Carpet
  art: {motif: carpet, backdrop: city, glass: night}
  stage: 2
  traits: [armor, air, mercy]
  cost: [{prestige: -7}]
  boon: [{wisdom: 3}, {draw: 2}]
  use: [{demon: -3}, {move_hero: 1, who: all}]
  sacrifice: [{demon: -2, where: {zones: 2}}, {perm: [{move_hero: 1}], when: attack}]
  intent: Lift the whole team out of one attack, or yourself out of every attack to come.

- id: red_elixir
  name: The Red Elixir
  art: {motif: flask, backdrop: rose, glass: gold, accent: coins}
  stage: 2
  traits: [vessel, flame, revelation]
  cost: [{wisdom: -6}]
  boon: [{prestige: 4}, {reeducate: 2}]
  use: [{wisdom: -X}, {corruption: -X}, {prestige: 5}]
  sacrifice: [{prestige: {per: corruption, up_to: 12}}, {corruption: -4}]
  intent: The baser the soul, the more gold it makes, so do not cleanse yourself too soon.

- id: scales_of_maat
  name: Scales of Ma'at
  art: {motif: heart_and_feather, backdrop: arches, glass: sapphire}
  stage: 2
  traits: [rite, air, revelation]
  cost: [{spiritual: -2}, {prestige: -5}]
  boon: [{spiritual: 2}, {wisdom: 2}]
  use: [{if: {q: corruption, max: 3}, then: [{horseman: -1}, {draw: 2}], else: [{corruption: -3}]}]
  sacrifice: [{demon: -3}, {corruption: -2, who: all}]
  intent: Lighten your heart on them first, and then they will weigh against the Horsemen.

- id: hou_yis_bow
  name: Hou Yi's Bow
  art: {motif: bow, backdrop: flames, glass: ruby, accent: sun}
  stage: 2
  traits: [weapon, flame, dominion]
  cost: [{zeal: -4}, {prestige: -3}]
  boon: [{prestige: 3}, {demon: -1, where: most}]
  use: [{zeal: 2}, {demon: -3, where: most}]
  sacrifice: [{demon: -3, where: {having: {q: demons, min: 4}}}]
  intent: Shoot the hottest sun each time, or wait until the sky is full of them.

- id: pachacutis_quipu
  name: Pachacuti's Quipu
  art: {motif: quipu, backdrop: hills, glass: night}
  stage: 2
  traits: [scripture, earth, revelation]
  cost: [{general: -7}]
  boon: [{wisdom: {per: forms_owned}}]
  use: [{zeal: {per: relics_owned, every: 2}}, {spiritual: 1}]
  sacrifice: [{demon: {per: forms_owned, each: -1}}, {spiritual: 3}]
  intent: It counts all that you own, so buy often and buy the Forms that you lack.

# Stage II: Judeo-Christian

- id: ark_of_the_covenant
  name: Ark of the Covenant
  art: {motif: ark, backdrop: rays, glass: violet}
  stage: 2
  pantheon: judeo_christian
  traits: [vessel, flame, wrath]
  cost: [{faith: -3}, {prestige: -4}]
  boon: [{faith: 2}, {prestige: 1}]
  use: [{faith: 2}, {demon: -5, if: {q: corruption, max: 6}}]
  sacrifice: [{horseman: -1}, {demon: -2, who: all}]
  intent: Only clean hands can open it fully.

- id: jacobs_ladder
  name: Jacob's Ladder
  art: {motif: ladder, backdrop: clouds, glass: violet}
  stage: 2
  pantheon: judeo_christian
  copies: 2
  traits: [tool, air, mercy]
  cost: [{faith: -2}, {wisdom: -5}]
  boon: [{faith: 2}, {draw: 1, who: other}]
  use: [{who: other, and: [{corruption: -2}, {spiritual: 2}]}]
  sacrifice: [{horseman: -1}, {spiritual: 2, who: all}]
  intent: Angels come down it for your friends, never for you.

- id: staff_of_moses
  name: Staff of Moses
  art: {motif: parted_sea, backdrop: clouds, glass: ruby}
  stage: 2
  pantheon: judeo_christian
  copies: 2
  traits: [tool, water, dominion]
  cost: [{faith: -2}, {zeal: -4}]
  boon: [{wisdom: 2}, {divinity: 1, who: other}]
  use: [{faith: 1}, {move_demons: 3, way: push}, {demon: -3, who: other}]
  sacrifice: [{demon: -5}, {horseman: -1, which: most}]
  intent: Part the host and drive it onto a friend's sword, or let the sea close over the riders.

- id: paschal_lamb
  name: The Paschal Lamb
  art: {motif: lamb, backdrop: arches, glass: ruby}
  stage: 2
  pantheon: judeo_christian
  copies: 2
  traits: [rite, water, mercy]
  cost: [{faith: -2}, {prestige: -5}]
  boon: [{wisdom: 1}, {divinity: 1, who: all}]
  use: [{faith: 2}, {rule: no_attack, until: hour, who: other}]
  sacrifice: [{rule: no_attack, until: hour, who: all}, {horseman: -1, if: {q: heroes, max: 3}}]
  intent: Mark one door each time, or every door on the one night when all stand in danger.

- id: ploughshare
  name: The Ploughshare
  art: {motif: plough, backdrop: hills, glass: gold}
  stage: 2
  pantheon: judeo_christian
  copies: 2
  traits: [tool, earth, mercy]
  cost: [{zeal: -6}, {faith: -1}]
  boon: [{wisdom: 1}, {prestige: 1, who: all}]
  use: [{zeal: -X}, {faith: X}, {prestige: 5}]
  sacrifice: [{horseman: -2, which: war}, {upkeep: [{prestige: 1}]}]
  intent: Beat spare warriors into believers, or make one great peace when War is far ahead.

- id: holy_grail
  name: The Holy Grail
  art: {motif: chalice, backdrop: rose, glass: sapphire}
  stage: 2
  pantheon: judeo_christian
  traits: [vessel, water, revelation]
  cost: [{faith: -3}, {wisdom: -4}]
  boon: [{faith: 1}, {divinity: {per: {trait: water}}}]
  use: [{who: {least: divinity}, and: [{divinity: 3}, {corruption: -2}]}]
  sacrifice: [{who: all, and: [{divinity: 2}, {corruption: -2}]}]
  intent: It serves the most wounded first, or the whole table once.

- id: ring_of_solomon
  name: Ring of Solomon
  art: {motif: ring, backdrop: lattice, glass: night, accent: demon}
  stage: 2
  pantheon: judeo_christian
  traits: [armor, air, dominion]
  cost: [{wisdom: -4}, {corruption: 2}]
  boon: [{wisdom: 3}, {move_demons: 2}]
  use: [{prestige: {per: demons, up_to: 6}}, {demon: -3}]
  sacrifice: [{action: [{faith: -1}, {demon: -3, where: zone}], once: true}]
  intent: Put the demons to work before you dismiss them, or command them every hour for Faith.

- id: tablets_of_the_law
  name: Tablets of the Law
  art: {motif: broken_tablets, backdrop: clouds, glass: amber}
  stage: 2
  pantheon: judeo_christian
  traits: [scripture, earth, dominion]
  cost: [{faith: -2}, {wisdom: -5}]
  boon: [{zeal: 3}, {faith: {per: {trait: scripture}}}]
  use: [{wisdom: 2}, {spiritual: 1, who: all}]
  sacrifice: [{horseman: -2, which: most}, {corruption: -1, who: all}]
  intent: Teach from them while the people behave, and break them when a Horseman is too near.

- id: burning_bush
  name: The Burning Bush
  art: {motif: burning_bush, backdrop: stars, glass: violet}
  stage: 2
  pantheon: judeo_christian
  traits: [rite, flame, revelation]
  cost: [{faith: -2}, {zeal: -4}]
  boon: [{faith: 2}, {demon: -1}]
  use: [{demon: {per: {trait: flame}, each: -1}, who: all}]
  sacrifice: [{upkeep: [{demon: -1, who: all}]}]
  intent: It kindles every hero's flames at once. Burnt, it is not consumed.

- id: samsons_jawbone
  name: Samson's Jawbone
  art: {motif: jawbone, backdrop: shards, glass: amber}
  stage: 2
  pantheon: judeo_christian
  traits: [weapon, earth, wrath]
  cost: [{zeal: -5}, {demon: 2}]
  boon: [{zeal: 3}, {demon: -1, who: other}]
  use: [{demon: -3}, {demon: -2, if: {q: heroes_here, max: 1}}]
  sacrifice: [{move_demons: 3, way: pull}, {demon: -9}, {divinity: -3}]
  intent: Fight alone with it, or call them all in and bring the roof down on your own head.

# Stage II: Greek

- id: golden_axe
  name: Golden Axe
  art: {motif: axe, backdrop: waves, glass: teal}
  stage: 2
  pantheon: greek
  copies: 2
  traits: [weapon, water, revelation]
  cost: [{virtue: -2}, {zeal: -4}]
  boon: [{prestige: 2}, {virtue: 1}]
  use: [{demon: -3}, {virtue: 2}]
  sacrifice: [{demon: -3}, {demon: -2}, {move_demons: 2}, {move_demons: 1}, {virtue: {per: {heroes_not: greek}}}]
  intent: Fetch the demons to the axe between its two strokes.

- id: ariadnes_thread
  name: Ariadne's Thread
  art: {motif: spindle, backdrop: lattice, glass: ash}
  stage: 2
  pantheon: greek
  traits: [tool, earth, revelation]
  cost: [{wisdom: -4}, {virtue: -2}]
  boon: [{wisdom: 3}, {virtue: 1}]
  use: [{move_demons: 3}, {demon: -3}]
  sacrifice: [{demon: -2}, {upkeep: [{move_demons: 2}, {demon: -1}]}]
  intent: A strong Use now or a small one every hour.

- id: aegis
  name: The Aegis
  art: {motif: aegis, backdrop: scales, glass: ruby}
  stage: 2
  pantheon: greek
  copies: 2
  traits: [armor, air, wrath]
  cost: [{virtue: -2}, {prestige: -4}]
  boon: [{virtue: 1}, {zeal: {per: demons, up_to: 4}}]
  use: [{rule: no_attack, until: hour}, {move_demons: 3, way: pull}]
  sacrifice: [{divinity: 2}, {perm: [{demon: -2}], when: free_move}]
  intent: Stand behind it and draw their fire, or bare the Gorgon wherever you arrive.

- id: poseidons_trident
  name: Poseidon's Trident
  art: {motif: trident, backdrop: waves, glass: sapphire, accent: wave}
  stage: 2
  pantheon: greek
  copies: 2
  traits: [weapon, water, dominion]
  cost: [{virtue: -1}, {zeal: -5}]
  boon: [{zeal: half_d6}, {divinity: {per: {trait: water}}}]
  use: [{prestige: 2}, {demon: -1, where: {zones: 3}}]
  sacrifice: [{demon: -d6, where: {zones: 2}}]
  intent: Three sure points, or two earthquakes of a size that nobody can promise.

- id: bag_of_aeolus
  name: Bag of Aeolus
  art: {motif: wind_bag, backdrop: spiral, glass: sapphire, accent: ship}
  stage: 2
  pantheon: greek
  copies: 2
  traits: [vessel, air, dominion]
  cost: [{wisdom: -3}, {prestige: -3}]
  boon: [{wisdom: {per: {trait: air}, each: 2}}]
  use: [{wisdom: 3}, {move_demons: 3}, {draw: {per: {trait: air}}}]
  sacrifice: [{demon: {per: {trait: air}, each: -4}}, {draw: 2}, {demon: 2, where: elsewhere}]
  intent: Let out one wind at a time, or untie it and see where the storm comes down.

- id: golden_fleece
  name: The Golden Fleece
  art: {motif: fleece, backdrop: vines, glass: violet}
  stage: 2
  pantheon: greek
  traits: [armor, earth, dominion]
  cost: [{prestige: -5}, {demon: 2}]
  boon: [{prestige: 4}, {divinity: 1}]
  use: [{divinity: {per: {trait: earth}}}, {prestige: 4}]
  sacrifice: [{prestige: 8}, {perm: [{virtue: 1}], when: hour_end, if: {q: demons, max: 0}}]
  intent: A dragon comes with it. Hang it up, and it pays for every hour that ends on clean ground.

- id: lyre_of_orpheus
  name: Lyre of Orpheus
  art: {motif: lyre, backdrop: stars, glass: rose}
  stage: 2
  pantheon: greek
  traits: [scripture, air, mercy]
  cost: [{virtue: -2}, {wisdom: -4}]
  boon: [{virtue: 2}, {recall: 1}]
  use: [{demon: -2}, {recall: 1, who: all}]
  sacrifice:
    - {horseman: -2}
    - {roll: 1, results: [{faces: [1, 2], effects: [{corruption: 2}]}, {faces: [3, 4, 5, 6], effects: [{recall: 3}]}]}
  intent: It sings lost relics home. Its last song sways a Horseman, if you do not look back.

- id: horn_of_amalthea
  name: Horn of Amalthea
  art: {motif: cornucopia, backdrop: hills, glass: emerald}
  stage: 2
  pantheon: greek
  traits: [vessel, earth, mercy]
  cost: [{virtue: -2}, {general: -5}]
  boon: [{wisdom: d6}, {virtue: 1}]
  use: [{zeal: 3}, {general: 4, if: {q: demons, max: 0}}]
  sacrifice: [{horseman: -2, which: famine}, {prestige: d6}]
  intent: It overflows only in a land at peace, and poured out whole it beggars Famine.

- id: shears_of_atropos
  name: Shears of Atropos
  art: {motif: shears, backdrop: stars, glass: night, accent: spindle}
  stage: 2
  pantheon: greek
  traits: [weapon, air, wrath]
  cost: [{wisdom: -1}, {horseman: 1, which: death}]
  boon: [{wisdom: 2}, {virtue: 1}]
  use: [{virtue: 2}, {demon: {per: {stop: most}, each: -1}}]
  sacrifice: [{horseman: -1, which: most}, {demon: -4, where: most}]
  intent: Death is their price, and they cut deeper the nearer the leading Horseman comes.

- id: chariot_of_helios
  name: Chariot of Helios
  art: {motif: chariot, backdrop: clouds, glass: sapphire}
  stage: 2
  pantheon: greek
  traits: [tool, flame, dominion]
  cost: [{virtue: -2}, {prestige: -4}]
  boon: [{prestige: 3}, {zeal: 2}]
  use: [{prestige: 3}, {demon: -1, where: {zones: 2}}]
  sacrifice: [{divinity: -half_d6}, {demon: {per: {trait: flame}, each: -1}, where: each}]
  intent: Keep to the road, or drop the reins and scorch the whole earth.

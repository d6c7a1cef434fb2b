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
  use: [{zeal: 1, who: all}, {divinity: 1}]
  sacrifice: [{who: all, and: [{divinity: 1}, {wisdom: 1}]}]
  intent: The more mouths there are, the further it goes.

- id: ambrosia
  name: Ambrosia
  art: {motif: chalice, backdrop: vines, glass: rose}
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
  boon: [{wisdom: 2}, {divinity: 1, who: {least: divinity}}]
  use: [{who: other, and: [{divinity: 1}, {demon: -2}]}]
  sacrifice: [{divinity: 3, who: other}, {demon: -2}]
  intent: Its smoke drives demons from a friend. Choose who needs it.

- id: heralds_trumpet
  name: Herald's Trumpet
  art: {motif: trumpet, backdrop: city, glass: sapphire}
  pantheon: judeo_christian
  traits: [tool, air, revelation]
  boon: [{prestige: 2}, {draw: 1}, {peek: 1}]
  use: [{demon: {per: {trait: air}, each: -1}}, {faith: 1}]
  sacrifice: [{draw: 1, who: all}, {demon: -4}]
  intent: It sounds louder with every Air relic beside it.

- id: sword_of_eden
  name: Sword of Eden
  art: {motif: sword, backdrop: flames, glass: amber, accent: flame}
  pantheon: judeo_christian
  traits: [weapon, flame, dominion]
  boon: [{zeal: 2}, {demon: -1}]
  use: [{zeal: -X}, {demon: -X}, {demon: -1}]
  sacrifice: [{demon: -2}, {upkeep: [{demon: -1}]}]
  intent: Spend an army in one hour, or plant the sword at the gate for good.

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
  boon: [{prestige: 2}, {virtue: 1, if: {q: demons, max: 0}}]
  use: [{move_demons: 3, way: push}, {zeal: 1}]
  sacrifice: [{demon: -1, where: {zones: 3}}, {virtue: 1}]
  intent: Throw one and the demons chase it. The question is where.

# Stage I

- id: three_sacred_treasures
  name: Three Sacred Treasures
  art: {motif: mirror, backdrop: rose, glass: ruby, accent: sword}
  stage: 1
  copies: 3
  traits: [vessel, earth, dominion]
  cost: [{prestige: -3}, {wisdom: -1}]
  boon: [{prestige: 2}, {spiritual: 1}]
  use: [{demon: -2}, {spiritual: 1}]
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
  boon: [{wisdom: 2}, {zeal: 2}]
  use: [{demon: -1, where: most}, {demon: -2}]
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
  cost: [{general: -3}]
  boon: [{spiritual: 1}, {wisdom: 2}]
  use: [{divinity: {per: {trait: water}}}, {divinity: 1}, {zeal: 1}]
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
  use: [{divinity: 2}, {demon: -1}]
  sacrifice: [{rule: no_attack, until: hour}, {divinity: 2}]
  intent: Burn it in the hour when you must stand in the worst zone on the map.

- id: seer_stone
  name: Seer Stone
  art: {motif: orb, backdrop: stars, glass: night, accent: eye}
  stage: 1
  copies: 2
  traits: [tool, air, revelation]
  cost: [{wisdom: -3}]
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
  use: [{rule: removal_bonus, by: 2, until: next_use, who: other}, {zeal: 2}]
  sacrifice: [{rule: removal_bonus, by: 2, until: next_use, who: other}, {demon: -3}]
  intent: Worthless unless a friend strikes after you, so plan together.

- id: lamplighters_oath
  name: Lamplighter's Oath
  art: {motif: lamp, backdrop: city, glass: amber}
  stage: 1
  copies: 2
  traits: [rite, flame, mercy]
  cost: [{wisdom: -2}, {zeal: -2}]
  boon: [{zeal: 2}, {wisdom: {per: {trait: flame}}}]
  use: [{demon: -2}, {corruption: -1, who: other}]
  sacrifice: [{demon: {per: {trait: flame}, each: -2}}, {horseman: -1}]
  intent: Resolve it before your other flames.

- id: brigids_anvil
  name: Brigid's Anvil
  art: {motif: hammer, backdrop: flames, glass: ash}
  stage: 1
  copies: 2
  traits: [tool, flame, dominion]
  cost: [{zeal: -3}, {prestige: -1}]
  boon: [{wisdom: -X}, {zeal: X}, {zeal: 3}]
  use: [{demon: -3}]
  sacrifice: [{zeal: 3}, {perm: [{demon: -1}], when: resolve_relic, trait: weapon}]
  intent: A fine hammer, or the forge that sharpens every Weapon you own.

- id: well_of_mimir
  name: Well of Mimir
  art: {motif: well, backdrop: vines, glass: teal, accent: eye}
  stage: 1
  copies: 2
  traits: [vessel, water, revelation]
  cost: [{divinity: -1}, {prestige: -2}]
  boon: [{wisdom: half_d6}, {wisdom: 2}]
  use: [{rule: discount, by: 3, of: acquire, until: next_use}, {wisdom: 2}]
  sacrifice: [{wisdom: 7}, {corruption: -1}]
  intent: It costs a piece of yourself, and repays a team that is short of wisdom.

- id: seven_league_sandals
  name: Seven-League Sandals
  art: {motif: sandal, backdrop: hills, glass: sapphire}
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
  art: {motif: sword, backdrop: vines, glass: emerald, accent: hammer}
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
  art: {motif: altar, backdrop: stars, glass: ash, accent: moon}
  stage: 1
  copies: 2
  traits: [rite, earth, revelation]
  cost: [{wisdom: -2}, {prestige: -2}]
  boon: [{prestige: 2}, {zeal: {per: {trait: earth}}}]
  use: [{spiritual: 2}, {reeducate: 3}]
  sacrifice:
    - {zeal: 3}
    - {perm: [{spiritual: 1}, {wisdom: 1}], when: actions_start, if: {q: demons, max: 2}}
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

- id: great_church
  name: The Great Church
  art: {motif: church, backdrop: rose, glass: gold}
  stage: 1
  pantheon: judeo_christian
  copies: 4
  traits: [rite, earth, dominion]
  cost: [{prestige: -2}, {faith: -1}]
  boon: [{faith: 1}, {prestige: 2}]
  use: [{prestige: 1, who: all}, {faith: 1}]
  sacrifice: [{general: {table: {sacrificed: great_church}, rows: {0: 5, 1: 8, 2: 11, 3: 14}}}]
  intent: Somebody must lay the first stone for little, so that the last is worth a cathedral.

- id: davids_sling
  name: David's Sling
  art: {motif: star, backdrop: hills, glass: amber, accent: lamb}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [weapon, earth, wrath]
  cost: [{zeal: -2}, {faith: -1}]
  boon: [{zeal: 2}, {faith: 1}]
  use: [{demon: -2, where: most}]
  sacrifice: [{horseman: -1, which: most}, {demon: -2, where: most}]
  intent: It only ever strikes the biggest thing on the field.

- id: elijahs_mantle
  name: Elijah's Mantle
  art: {motif: wheel, backdrop: flames, glass: ruby, accent: raven}
  stage: 1
  pantheon: judeo_christian
  copies: 2
  traits: [armor, flame, revelation]
  cost: [{faith: -2}, {wisdom: -1}]
  boon: [{wisdom: 2}, {zeal: 2, who: other}]
  use: [{demon: -1, who: all}, {faith: 1}]
  sacrifice: [{who: other, and: [{spiritual: 2}, {divinity: 2}, {demon: -2}]}]
  intent: Wear it for the whole team's sake, or let it fall on one successor.

- id: pans_flute
  name: Pan's Flute
  art: {motif: pipes, backdrop: hills, glass: teal}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [tool, air, mercy]
  cost: [{virtue: -3}]
  boon: [{virtue: 3}]
  use: [{move_demons: 4, way: push}, {general: 2}]
  sacrifice: [{demon: -1, where: each}, {virtue: 1}]
  intent: It soon repays a Greek, and is poison to anyone else.

- id: dionysus_scepter
  name: Dionysus Scepter
  art: {motif: scepter, backdrop: vines, glass: violet, accent: grapes}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [weapon, water, wrath]
  cost: [{prestige: -3}]
  boon: [{zeal: 2}, {prestige: half_d6}]
  use: [{demon: -2, if: {q: demons, min: 3}}, {zeal: 2}]
  sacrifice: [{demon: -2, if: {q: demons, min: 3}}, {divinity: 2}, {prestige: 3}]
  intent: The revel needs a crowd, so use it before your other blows thin the zone.

- id: harpe
  name: Harpe
  art: {motif: sickle, backdrop: scales, glass: ash, accent: serpent}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [weapon, earth, wrath]
  cost: [{zeal: -3}, {virtue: -1}]
  boon: [{zeal: 2}, {prestige: 2}]
  use: [{demon: {per: zones_with_demons, each: -1}}]
  sacrifice: [{demon: -4}, {virtue: 2}]
  intent: The worse the world looks, the deeper it cuts.

- id: trojan_horse
  name: Trojan Horse
  art: {motif: horse, backdrop: city, glass: night}
  stage: 1
  pantheon: greek
  copies: 2
  traits: [vessel, earth, dominion]
  cost: [{wisdom: -3}, {zeal: -2}]
  boon: [{zeal: 3}, {wisdom: 1}]
  use: [{who: other, and: [{move_hero: 1}, {demon: -2}]}]
  sacrifice: [{demon: -2, who: other}, {demon: -1, who: other}, {zeal: 2, who: all}]
  intent: All its fighting is done by your friends, wherever they stand.

# Stage II

- id: mjolnir
  name: Mjolnir
  art: {motif: hammer, backdrop: clouds, glass: night, accent: thunderbolt}
  stage: 2
  copies: 2
  traits: [weapon, air, wrath]
  cost: [{zeal: -5}, {prestige: -2}]
  boon: [{zeal: 3}, {demon: -1}]
  use: [{demon: -2, where: {zones: 2}}]
  sacrifice: [{demon: -5}, {demon: -3, where: zone}]
  intent: It comes back to your hand every other hour, unless you throw it for good.

- id: phoenix_feather
  name: Phoenix Feather
  art: {motif: quill, backdrop: flames, glass: gold}
  stage: 2
  copies: 2
  traits: [tool, flame, mercy]
  cost: [{prestige: -4}, {spiritual: -2}]
  boon: [{divinity: 2}, {prestige: 2}]
  use: [{demon: {per: {trait: flame}, each: -1}}, {demon: -1}, {divinity: 2}]
  sacrifice: [{if: {q: divinity, max: 8}, then: [{divinity: 9}], else: [{divinity: 4}, {demon: -3}]}]
  intent: Its full fire is only for a hero who is nearly ash.

- id: dagdas_cauldron
  name: Dagda's Cauldron
  art: {motif: cauldron, backdrop: hills, glass: emerald}
  stage: 2
  copies: 2
  traits: [vessel, water, dominion]
  cost: [{general: -7}]
  boon: [{general: 5}]
  use: [{general: 2, who: all, one_type: true}, {divinity: {per: {trait: water}}}]
  sacrifice: [{general: 4}, {upkeep: [{wisdom: 1}, {zeal: 1}, {prestige: 1}]}]
  intent: Nobody leaves it hungry. Set it on the fire early, and it feeds you to the end.

- id: bridle_of_the_dawn
  name: Bridle of the Dawn
  art: {motif: horse, backdrop: rays, glass: rose, accent: sun}
  stage: 2
  copies: 2
  traits: [tool, air, dominion]
  cost: [{wisdom: -4}, {prestige: -3}]
  boon: [{prestige: 3}, {wisdom: {per: {stop: most}, up_to: 3}}]
  use: [{horseman: -1, which: least}, {draw: 1}]
  sacrifice: [{horseman: -2}, {horseman: -1, which: most}]
  intent: Keep it for the stragglers, or snap it to haul back the leader.

- id: book_of_thoth
  name: Book of Thoth
  art: {motif: book, backdrop: stars, glass: sapphire, accent: moon}
  stage: 2
  copies: 2
  traits: [scripture, air, revelation]
  cost: [{wisdom: -5}, {corruption: 1}]
  boon: [{wisdom: 4}, {draw: 1}]
  use: [{demon: {per: wisdom, each: -1, up_to: 5}}, {peek: 2}]
  sacrifice: [{spiritual: 4}, {wisdom: 6}, {reeducate: 4}]
  intent: It rewards a hoard of wisdom that every event is trying to tax.

- id: smoking_mirror
  name: Smoking Mirror
  art: {motif: mirror, backdrop: shards, glass: night, accent: skull}
  stage: 2
  copies: 2
  traits: [armor, flame, revelation]
  cost: [{horseman: 1}]
  boon: [{spiritual: 2}, {zeal: 2}]
  use: [{demon: {per: corruption, every: 2, each: -1}}, {demon: -2}]
  sacrifice: [{demon: -9}, {corruption: 1}]
  intent: Free in followers and dear in time, it serves the corrupt best.

- id: world_tree_sapling
  name: Sapling of the World Tree
  art: {motif: tree, backdrop: rose, glass: emerald}
  stage: 2
  copies: 2
  traits: [rite, earth, mercy]
  cost: [{wisdom: -3}, {zeal: -3}, {spiritual: -1}]
  boon: [{spiritual: {per: {trait: earth}}}, {general: 2}]
  use: [{divinity: 1, who: all}, {demon: -2}]
  sacrifice: [{divinity: 2}, {perm: [{demon: -2}], when: attack}]
  intent: Planted, it shelters whatever ground you end each hour on.

- id: rainbow_serpent
  name: Rainbow Serpent's Scale
  art: {motif: serpent, backdrop: waves, glass: violet}
  stage: 2
  copies: 2
  traits: [armor, water, wrath]
  cost: [{prestige: -3}, {wisdom: -3}, {demon: 2}]
  boon: [{wisdom: 2}, {zeal: 2}, {corruption: -1}]
  use: [{demon: -1, where: {having: {q: demons, max: 2}}}, {demon: -2}]
  sacrifice: [{demon: -2, where: each}, {general: -3}]
  intent: A flood finishes off the small outbreaks, and the great flood drowns friends too.

- id: ark_of_the_covenant
  name: Ark of the Covenant
  art: {motif: chest, backdrop: rays, glass: amber, accent: wings}
  stage: 2
  pantheon: judeo_christian
  traits: [vessel, flame, wrath]
  cost: [{faith: -3}, {prestige: -4}]
  boon: [{faith: 2}, {prestige: 2}]
  use: [{if: {q: corruption, max: 4}, then: [{demon: -6}], else: [{demon: -3}]}]
  sacrifice: [{demon: -3, who: all}, {horseman: -1}]
  intent: Only clean hands can open it fully.

- id: jacobs_ladder
  name: Jacob's Ladder
  art: {motif: ladder, backdrop: clouds, glass: violet}
  stage: 2
  pantheon: judeo_christian
  copies: 2
  traits: [tool, air, mercy]
  cost: [{faith: -2}, {wisdom: -3}]
  boon: [{faith: 2}, {draw: 1, who: other}]
  use: [{who: other, and: [{corruption: -2}, {spiritual: 2}]}]
  sacrifice: [{spiritual: 2, who: all}, {horseman: -1}]
  intent: Angels come down it for your friends, never for you.

- id: golden_axe
  name: Golden Axe
  art: {motif: axe, backdrop: waves, glass: gold}
  stage: 2
  pantheon: greek
  copies: 2
  traits: [weapon, water, revelation]
  cost: [{virtue: -2}, {zeal: -4}]
  boon: [{prestige: 3}, {virtue: 1}]
  use: [{demon: -4}, {virtue: 1}]
  sacrifice: [{demon: -3}, {demon: -2}, {move_demons: 2}, {move_demons: 1}, {virtue: {per: {heroes_not: greek}}}]
  intent: Fetch the demons to the axe between its two strokes.

- id: ariadnes_thread
  name: Ariadne's Thread
  art: {motif: spindle, backdrop: spiral, glass: rose}
  stage: 2
  pantheon: greek
  traits: [tool, earth, revelation]
  cost: [{wisdom: -4}, {virtue: -2}]
  boon: [{wisdom: 3}, {virtue: 1}]
  use: [{move_demons: 3}, {demon: -3}]
  sacrifice: [{upkeep: [{move_demons: 2}, {demon: -1}]}]
  intent: A strong Use now or a small one every hour.

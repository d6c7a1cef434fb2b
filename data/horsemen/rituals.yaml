# Each makes a different demand, so that the same scenario asks for another team each time.

- id: the_unspeakable_name
  name: The Unspeakable Name
  art: {motif: tablets, backdrop: rays, glass: night}
  intent: Hoard one great stock of wisdom through the worst hours of the game.
  preparation: [{zeal: {per: heroes, each: -3}}, {spiritual: {per: heroes, each: -1}}]
  finale: [{wisdom: {per: heroes, each: -7}}]

- id: the_three_estates
  name: The Three Estates
  art: {motif: trine, backdrop: lattice, glass: ash}
  intent: Every hero must bring two of each kind, and corruption cannot stand in for them.
  preparation: [{spiritual: {per: heroes, each: -2}}]
  requires: {all_of: [{every_hero: {q: wisdom, min: 2}}, {every_hero: {q: zeal, min: 2}}, {every_hero: {q: prestige, min: 2}}]}
  finale: [{who: all, and: [{wisdom: -2}, {zeal: -2}, {prestige: -2}]}]

- id: the_unbroken_vigil
  name: The Unbroken Vigil
  art: {motif: censer, backdrop: arches, glass: emerald, accent: candle}
  intent: It takes the spiritual followers that your powers live on, both before and at the end.
  preparation: [{spiritual: {per: heroes, each: -3}}]
  finale: [{spiritual: {per: heroes, each: -5}}]

- id: the_willing_wound
  name: The Willing Wound
  art: {motif: heart, backdrop: rose, glass: ruby}
  intent: The binding is paid in your own divinity, so reach the last hour with some to spare.
  preparation: [{general: {per: heroes, each: -4}}]
  finale: [{divinity: {per: heroes, each: -4}}]

- id: the_washing_of_hands
  name: The Washing of Hands
  art: {motif: font, backdrop: waves, glass: sapphire}
  intent: It needs a clean team, so pay in followers and do without your darkest powers.
  preparation: [{wisdom: {per: heroes, each: -2}}, {prestige: {per: heroes, each: -2}}]
  requires: {q: {team: corruption}, max: {per: heroes, each: 8}}
  finale: [{general: {per: corruption, every: 2, each: -1}, who: all}]

- id: the_scapegoat
  name: The Scapegoat
  art: {motif: goat, backdrop: hills, glass: violet}
  intent: Only the stained may begin it, and the most corrupt must then bear the blow.
  preparation_requires: {q: {team: corruption}, min: {per: heroes, each: 4}}
  preparation: [{zeal: {per: heroes, each: -3}}]
  final_event: [{corruption: 1, who: all}]
  finale: [{divinity: -3, who: {most: corruption}}, {prestige: {per: heroes, each: -3}}]

- id: the_circle_of_candles
  name: The Circle of Candles
  art: {motif: circle_of_candles, backdrop: stars, glass: amber}
  intent: All must stand in one zone, which leaves the rest of the world unguarded.
  preparation: [{wisdom: {per: heroes, each: -4}}]
  final_event: [{demon: 2, who: all}]
  requires: {q: {count_zones: {q: heroes_here, min: 1}}, max: 1}
  finale: [{who: all, and: [{zeal: -2}, {spiritual: -2}]}]

- id: chain_of_six_shores
  name: Chain of Six Shores
  art: {motif: chain, backdrop: waves, glass: teal}
  intent: End the game standing on clean ground.
  preparation: [{prestige: {per: heroes, each: -4}}]
  final_event: [{demon: 1, where: each}]
  requires: {every_hero: {q: demons, max: 0}}
  finale: [{spiritual: -3, who: all}]

- id: the_four_stakes
  name: The Four Stakes
  art: {motif: anchor, backdrop: hills, glass: amber, accent: horse}
  intent: The riders must be held well back before they can be tethered.
  preparation: [{wisdom: {per: heroes, each: -3}}, {prestige: {per: heroes, each: -2}}]
  final_event: [{horseman: 1}]
  requires: {q: {stop: most}, max: 3}
  finale: [{zeal: {per: heroes, each: -4}}]

- id: the_barring_of_the_gate
  name: The Barring of the Gate
  art: {motif: barred_gate, backdrop: flames, glass: ruby}
  intent: Hell makes one last rush, so leave room on every circle and keep a sword for it.
  preparation: [{general: {per: heroes, each: -3}}]
  final_event: [{demon: 1, where: each}, {demon: 3, who: all}]
  requires: {every_zone: {q: demons, max: 7}}
  finale: [{zeal: {per: heroes, each: -2}}]

- id: chain_of_six_shores
  name: Chain of Six Shores
  art: {motif: chain, backdrop: waves, glass: teal}
  intent: End the game standing on clean ground.
  preparation: [{prestige: {per: heroes, each: -4}}]
  final_event: [{demon: 1, where: each}]
  requires: {every_hero: {q: demons, max: 0}}
  finale: [{spiritual: -3, who: all}]

- id: the_unspeakable_name
  name: The Unspeakable Name
  art: {motif: tablets, backdrop: rays, glass: night}
  intent: Hoard one great stock of wisdom through the worst hours of the game.
  preparation: [{zeal: {per: heroes, each: -3}}, {spiritual: {per: heroes, each: -1}}]
  finale: [{wisdom: {per: heroes, each: -7}}]

- id: the_willing_wound
  name: The Willing Wound
  art: {motif: heart, backdrop: rose, glass: ruby}
  intent: The binding is paid in your own divinity, so reach the last hour with some to spare.
  preparation: [{general: {per: heroes, each: -4}}]
  finale: [{divinity: {per: heroes, each: -3}}]

- id: the_four_stakes
  name: The Four Stakes
  art: {motif: anchor, backdrop: hills, glass: amber, accent: horse}
  intent: The riders must be held well back before they can be tethered.
  preparation: [{wisdom: {per: heroes, each: -3}}, {prestige: {per: heroes, each: -2}}]
  final_event: [{horseman: 1}]
  requires: {q: {stop: most}, max: 3}
  finale: [{zeal: {per: heroes, each: -4}}]

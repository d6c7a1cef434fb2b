# Each power must cost more than it gives, by the measure in docs/horsemen-cards.md, or it could be used for ever.

- id: raphael
  name: Raphael
  role: Healer
  portrait: raphael
  colour: "#4fae8b"
  intent: She keeps the others standing, so that they can stand where the demons are.
  pantheon: judeo_christian
  home: asia
  divinity: 15
  followers: {wisdom: 2, zeal: 1, prestige: 1, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, tobiahs_fish]
  powers:
    - {name: Laying On of Hands, threshold: 0, self: [{faith: -1}, {general: -2}], other: [{divinity: 2}, {draw: 1}]}
    - {name: Smoke of the Fish, threshold: 0, self: [{faith: -1}, {zeal: -1}], other: [{divinity: 1}, {demon: -1}]}
    - {name: Absolution, threshold: 2, self: [{faith: -1}, {prestige: -2}], other: [{corruption: -2}]}
    - {name: Heal Thyself, threshold: 3, self: [{faith: -1}, {general: -2}, {divinity: 2}, {demon: -1}]}
    - {name: Sheltering Wing, threshold: 5, self: [{faith: -1}], other: [{wisdom: 1}, {rule: no_attack, until: hour}]}
    - name: Pool of Bethesda
      threshold: 7
      self: [{faith: -3}, {general: -2}, {who: all, and: [{divinity: 1}, {demon: -2}]}]

- id: gabriel
  name: Gabriel
  role: Herald
  portrait: gabriel
  colour: "#6fa8dc"
  intent: He sees what is coming, and makes sure that the right relic is in the right hand.
  pantheon: judeo_christian
  home: australia
  divinity: 14
  followers: {wisdom: 2, zeal: 1, prestige: 2, spiritual: 1}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, heralds_trumpet]
  powers:
    - {name: Annunciation, threshold: 0, self: [{general: -1}, {draw: 1}, {peek: 1}]}
    - {name: Glad Tidings, threshold: 0, self: [{faith: -1}], other: [{draw: 2}]}
    - name: Loose the Tongue
      threshold: 2
      self: [{prestige: -1}, {rule: lift_bans, until: hour, who: all}]
      other: [{draw: 2}]
    - {name: Arise and Go, threshold: 3, self: [{general: -1}], other: [{demon: -1}, {move_hero: 1}]}
    - {name: Overturn the City, threshold: 5, self: [{faith: -2}, {demon: -3, where: most}]}
    - {name: The Last Trump, threshold: 7, self: [{faith: -2}, {who: all, and: [{draw: 2}, {demon: -1}]}]}

- id: michael
  name: Michael
  role: General
  portrait: michael
  colour: "#d9823b"
  intent: He turns zeal into slain demons, and later lends his sword arm to everyone.
  pantheon: judeo_christian
  home: north_america
  divinity: 15
  corruption: 1
  followers: {wisdom: 1, zeal: 3, prestige: 1, spiritual: 1}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, sword_of_eden]
  powers:
    - {name: Cast Down, threshold: 0, self: [{zeal: -3}, {demon: -2}, {prestige: 2}]}
    - {name: Call to Arms, threshold: 0, self: [{faith: -3}, {zeal: 4}]}
    - {name: Marching Orders, threshold: 2, self: [{faith: -1}], other: [{demon: -2}]}
    - name: Whet the Blade
      threshold: 3
      self: [{prestige: -2}]
      other: [{zeal: 1}, {rule: removal_bonus, by: 2, until: next_use}]
    - name: Unhorse War
      threshold: 5
      self: [{faith: -1}, {general: -4}, {horseman: -1, which: war}]
      other: [{demon: -4}, {draw: 2}]
    - {name: Host of Heaven, threshold: 7, self: [{general: -3}, {demon: -2, who: all}]}

- id: uriel
  name: Uriel
  role: Warden
  portrait: uriel
  colour: "#c94f4f"
  intent: He stops disasters at the gate, and is the one hero who can turn any Horseman.
  pantheon: judeo_christian
  home: africa
  divinity: 14
  followers: {wisdom: 3, zeal: 0, prestige: 1, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, key_of_the_pit]
  powers:
    - {name: Warn Noah, threshold: 0, self: [{faith: -3}, {rule: discount, by: 4, of: prevent, until: next_use}]}
    - {name: Bar the Gate, threshold: 0, self: [{wisdom: -1}, {move_demons: 2, way: push}]}
    - {name: Weigh the Fire, threshold: 2, self: [{prestige: -2}, {wisdom: 1}, {peek: 1}, {demon: -1, where: most}]}
    - {name: Watch the Lintel, threshold: 3, self: [{zeal: -2}], other: [{demon: -1}, {move_demons: 2, way: push}]}
    - name: Guide the Stars
      threshold: 4
      self: [{faith: -1}, {general: -4}, {horseman: -1}, {draw: 2}]
      other: [{draw: 2}]
    - name: Lock Tartarus
      threshold: 7
      self: [{faith: -1}, {general: -4}, {horseman: -1, which: most}, {demon: -3, who: all}]

- id: judith
  name: Judith
  role: Gambler
  portrait: judith
  colour: "#8f7fe0"
  intent: She takes everyone's guilt on herself, and is deadliest one step short of falling.
  pantheon: judeo_christian
  home: europe
  divinity: 15
  corruption: 2
  followers: {wisdom: 1, zeal: 2, prestige: 2, spiritual: 1}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, judiths_falchion]
  powers:
    - {name: Widow's Wager, threshold: 0, self: [{general: -2}, {demon: -half_d6}]}
    - {name: Bear the Blame, threshold: 0, self: [{corruption: 2}, {general: -1}], other: [{corruption: -2}]}
    - {name: Spoils of the Camp, threshold: 2, self: [{corruption: 2}, {prestige: 2}], other: [{demon: -1}]}
    - {name: Two Strokes, threshold: 4, self: [{general: -2}, {demon: {per: corruption, every: 2, each: -1}}]}
    - {name: Slip Past the Guard, threshold: 6, self: [{faith: -1}, {prestige: 1}, {rule: no_attack, until: hour}]}
    - name: Bethulia Rises
      threshold: 9
      self: [{faith: -2}, {general: -2}, {corruption: -3}]
      other: [{demon: -2}]

- id: achilleus
  name: Achilleus
  role: Champion
  portrait: achilleus
  colour: "#c9a24b"
  intent: He draws the demons to himself, and spends his own blood to cut them down.
  pantheon: greek
  home: europe
  divinity: 16
  corruption: 2
  followers: {wisdom: 0, zeal: 2, prestige: 2, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, ambrosia, pelian_spear]
  powers:
    - {name: Challenge, threshold: 0, self: [{virtue: -1}, {prestige: 1}, {move_demons: 3, way: pull}]}
    - {name: Rage, threshold: 0, self: [{divinity: -2}, {demon: -4}]}
    - {name: Lend the Armor, threshold: 2, self: [{divinity: -1}], other: [{demon: -1}, {rule: no_attack, until: hour}]}
    - {name: For Patroklos, threshold: 3, self: [{virtue: -1}, {demon: -1}], other: [{move_demons: 3, way: to_self}]}
    - name: Dipped in the Styx
      threshold: 5
      self: [{virtue: -1}, {general: -1}, {divinity: 1}, {rule: no_attack, until: hour}]
    - name: Choke the River
      threshold: 7
      self: [{prestige: -2}, {demon: {per: demons, every: 2, each: -1}}]
      other: [{zeal: 1}]

- id: persephone
  name: Persephone
  role: Queen of two worlds
  portrait: persephone
  colour: "#b565a7"
  intent: Nothing stays buried for her, so her best relics come round again and again.
  pantheon: greek
  home: south_america
  divinity: 16
  corruption: 2
  followers: {wisdom: 1, zeal: 1, prestige: 2, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, ambrosia, six_seeds]
  powers:
    - {name: Return in Spring, threshold: 0, self: [{general: -1}, {recall: 1}]}
    - {name: Orpheus's Favour, threshold: 0, self: [{virtue: -1}, {prestige: 1}], other: [{recall: 1}]}
    - name: Turn the Season
      threshold: 2
      self:
        - {general: -2}
        - or: [[{demon: -1}, {rule: add_trait, trait: flame}], [{divinity: 1}, {rule: add_trait, trait: water}]]
    - {name: Winter Below, threshold: 4, self: [{corruption: -3}, {divinity: -1}, {virtue: -1}, {general: -2}]}
    - name: Bargain with Death
      threshold: 5
      self: [{virtue: -1}, {general: -4}, {horseman: -1, which: death}]
      other: [{recall: 2}, {demon: -3}]
    - {name: Open the Underworld, threshold: 7, self: [{virtue: -2}, {demon: -2}, {recall: 1, who: all}]}

- id: atalanta
  name: Atalanta
  role: Huntress
  portrait: atalanta
  colour: "#8fae4f"
  intent: She is never where the blow lands, and her arrows reach every continent.
  pantheon: greek
  home: africa
  divinity: 13
  followers: {wisdom: 2, zeal: 2, prestige: 0, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, ambrosia, golden_apples]
  powers:
    - {name: Outrun, threshold: 0, self: [{virtue: -1}, {prestige: 1}, {move_hero: 1}]}
    - {name: First Blood, threshold: 0, self: [{general: -3}, {demon: -2, where: zone}]}
    - {name: Run with Me, threshold: 2, self: [{prestige: -2}, {move_hero: 1}], other: [{move_hero: 1}, {demon: -1}]}
    - {name: Read the Tracks, threshold: 3, self: [{wisdom: -1}, {reveal: 2}], other: [{draw: 1}]}
    - {name: Two Arrows, threshold: 5, self: [{virtue: -1}, {demon: -1, where: {zones: 2}}]}
    - {name: The Great Hunt, threshold: 7, self: [{virtue: -3}, {demon: -1, where: each}], other: [{prestige: 1}]}

- id: prometheus
  name: Prometheus
  role: Giver
  portrait: prometheus
  colour: "#4fc0cf"
  intent: He buys his friends fire and relics with his own flesh, which grows back slowly.
  pantheon: greek
  home: asia
  divinity: 14
  corruption: 1
  followers: {wisdom: 2, zeal: 2, prestige: 0, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, ambrosia, stolen_fire]
  powers:
    - {name: Trick at Mecone, threshold: 0, self: [{zeal: -1}, {general: 2}], other: [{spiritual: -1}]}
    - {name: Gift of Fire, threshold: 0, self: [{zeal: -2}], other: [{demon: -1}, {rule: add_trait, trait: flame}]}
    - name: Teach the Arts
      threshold: 1
      self: [{virtue: -2}, {wisdom: -1}]
      other: [{rule: discount, by: 4, of: acquire, until: next_use}]
    - {name: Shape the Clay, threshold: 3, self: [{divinity: -1}], other: [{draw: 1}, {reeducate: 2}]}
    - {name: The Liver Regrows, threshold: 5, self: [{virtue: -1}, {general: -2}, {divinity: 2}]}
    - {name: Unbound, threshold: 7, self: [{divinity: -3}, {who: all, and: [{zeal: 1}, {demon: -2}]}]}

# Each power must cost more than it gives, by the measure in docs/horsemen.md, or it could be used for ever.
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
    - {name: Laying On of Hands, threshold: 0, self: [{faith: -1}, {wisdom: -2}], other: [{divinity: 2}]}
    - {name: Quiet Counsel, threshold: 0, self: [{faith: -2}, {general: -1}], other: [{wisdom: 3}]}
    - {name: Absolution, threshold: 2, self: [{faith: -1}, {prestige: -2}], other: [{corruption: -2}]}
    - {name: Heal Thyself, threshold: 4, self: [{divinity: 3}, {general: -5}]}
    - {name: Sheltering Wing, threshold: 6, self: [{faith: -2}], other: [{rule: no_attack, until: hour}]}
    - name: Pool of Bethesda
      threshold: 9
      self: [{faith: -3}, {general: -2}, {divinity: 1, who: all}, {demon: -1, who: all}]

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
    - {name: Annunciation, threshold: 0, self: [{general: -1}, {draw: 1}]}
    - {name: Glad Tidings, threshold: 0, self: [{faith: -1}], other: [{draw: 2}]}
    - {name: Daniel's Vision, threshold: 2, self: [{wisdom: -1}, {peek: 2}]}
    - {name: Arise and Go, threshold: 4, self: [{faith: -1}], other: [{move_hero: 1}, {demon: -1}]}
    - {name: Loose the Tongue, threshold: 6, self: [{faith: -1}, {rule: lift_bans, until: hour, who: all}, {draw: 1}]}
    - {name: The Last Trump, threshold: 9, self: [{faith: -2}, {who: all, and: [{draw: 1}, {demon: -1}]}]}

- id: michael
  name: Michael
  role: General
  portrait: michael
  colour: "#d9823b"
  intent: He turns zeal into slain demons, and later lends his sword arm to everyone.
  pantheon: judeo_christian
  home: north_america
  divinity: 14
  corruption: 1
  followers: {wisdom: 1, zeal: 3, prestige: 1, spiritual: 1}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, manna, sword_of_eden]
  powers:
    - {name: Cast Down, threshold: 0, self: [{zeal: -2}, {demon: -1}]}
    - {name: Call to Arms, threshold: 0, self: [{faith: -3}, {zeal: 4}]}
    - {name: Marching Orders, threshold: 2, self: [{faith: -1}, {zeal: -1}], other: [{demon: -2}]}
    - {name: Whet the Blade, threshold: 4, self: [{prestige: -2}], other: [{rule: removal_bonus, by: 2, until: next_use}]}
    - {name: Unhorse War, threshold: 6, self: [{faith: -1}, {zeal: -4}, {horseman: -1, which: war}]}
    - {name: Host of Heaven, threshold: 9, self: [{faith: -2}, {zeal: -1}, {demon: -2, who: all}]}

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
    - {name: Challenge, threshold: 0, self: [{prestige: -1}, {move_demons: 2, way: pull}]}
    - {name: Rage, threshold: 0, self: [{divinity: -2}, {zeal: -1}, {demon: -3}]}
    - {name: Undying Fame, threshold: 2, self: [{virtue: -3}, {prestige: 4}]}
    - {name: For Patroklos, threshold: 4, self: [{virtue: -1}], other: [{move_demons: 4, way: to_self}]}
    - {name: Dipped in the Styx, threshold: 6, self: [{virtue: -2}, {rule: no_attack, until: hour}]}
    - name: Choke the River
      threshold: 9
      self: [{virtue: -2}, {prestige: -1}, {demon: {per: demons, every: 2, each: -1}}]

- id: persephone
  name: Persephone
  role: Queen of two worlds
  portrait: persephone
  colour: "#b565a7"
  intent: Nothing stays buried for her, so her best relics come round again and again.
  pantheon: greek
  home: south_america
  divinity: 15
  corruption: 2
  followers: {wisdom: 1, zeal: 1, prestige: 2, spiritual: 2}
  deck: [illuminate, illuminate, smite, smite, inspire, inspire, prayer, prayer, ambrosia, six_seeds]
  powers:
    - {name: Return in Spring, threshold: 0, self: [{virtue: -1}, {recall: 1}]}
    - {name: Orpheus's Favour, threshold: 0, self: [{prestige: -2}], other: [{recall: 1}]}
    - name: Turn the Season
      threshold: 2
      self:
        - {general: -1}
        - or: [[{rule: add_trait, trait: flame}], [{rule: add_trait, trait: water}], [{rule: add_trait, trait: earth}]]
    - {name: Winter Below, threshold: 4, self: [{corruption: -3}, {divinity: -1}, {virtue: -1}, {general: -2}]}
    - {name: Bargain with Death, threshold: 6, self: [{virtue: -2}, {prestige: -3}, {horseman: -1, which: death}]}
    - {name: Open the Underworld, threshold: 9, self: [{virtue: -2}, {recall: 1, who: all}, {demon: -2}]}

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
    - {name: Outrun, threshold: 0, self: [{virtue: -1}, {general: -1}, {move_hero: 1}]}
    - {name: First Blood, threshold: 0, self: [{wisdom: -1}, {zeal: -1}, {demon: -1, where: zone}]}
    - {name: Run with Me, threshold: 2, self: [{virtue: -2}, {move_hero: 1}], other: [{move_hero: 1}]}
    - {name: Read the Tracks, threshold: 4, self: [{wisdom: -1}, {reveal: 3}]}
    - {name: Two Arrows, threshold: 6, self: [{virtue: -1}, {zeal: -1}, {demon: -1, where: {zones: 2}}]}
    - {name: The Great Hunt, threshold: 9, self: [{virtue: -3}, {demon: -1, where: each}]}

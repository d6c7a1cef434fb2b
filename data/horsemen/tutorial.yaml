# The numbers that a lesson quotes are stated in its position, or are the rulebook's own.
chapters:
  - id: relics
    title: Relics and demons
    summary: Plan an hour, slay some demons, and buy a new relic.
    seats: [human]
    seed: 1
    position:
      scenario: intro
      phase: planning
      heroes:
        - id: michael
          zone: north_america
          divinity: 14
          corruption: 0
          wisdom: 1
          zeal: 3
          prestige: 1
          spiritual: 1
          hand: illuminate inspire prayer smite smite
          deck: &rest_of_the_deck illuminate inspire prayer manna sword_of_eden
      demons: {europe: 5, africa: 1}
      event_deck: pit_of_unhappiness death_of_a_prophet the_giants death_rides_again fire_and_brimstone
      reliquary: &reliquary davids_sling halo gate_seal kappas_plate elijahs_mantle brigids_anvil
      relic_deck: &relic_deck >-
        oguns_cutlass great_church seer_stone standing_stones guanyins_willow brazen_serpent oracle_bones
        three_sacred_treasures shofar_of_jericho well_of_segais noahs_covenant agnis_lamp josephs_granary
        seven_league_boots swelling_earth plantain_fan xuanwus_shell mauis_fishhook
    lessons:
      - say: >-
          The world is ending, and you are Michael, a hero sent to save it. A round of this game is called an
          hour. Here you win by living through six of them.
        light: [scenario, michael]
      - say: >-
          Each continent is a zone, with a circle where demons gather. Europe has five already. If an hour ends
          with ten in one zone, the world is lost.
        light: [europe]
      - say: >-
          Mortals follow you, and you spend them like money. There are four kinds: wisdom is the book, zeal
          the triangle, prestige the crown, and spiritual the green star. Michael's spiritual followers are
          called Faith, and show as a cross.
        light: [followers]
      - say: >-
          Your cards are relics. Every hour you play four: two as Boons, one as a Use and one as a Sacrifice. A
          relic has a line for each, and does only the line of the slot that you put it in.
        light: [hand, slots]
      - say: >-
          A Boon, the sprout, mostly brings followers. As a Boon, Illuminate gives 3 prestige. Pick
          it up, and put it in a Boon slot.
        accept: [place illuminate boon]
      - say: Smite's Boon brings zeal. Make a Smite your second Boon.
        accept: [place smite boon]
      - say: >-
          The blue hand marks the Use. There Inspire gives 2 general followers, the white figure: your pick of
          wisdom, zeal and prestige. Put Inspire in the Use slot.
        accept: [place inspire use]
      - say: >-
          The flame marks the Sacrifice. It is the strongest line, but that relic is gone for good. There
          Smite slays 3 demons in your zone, and 1 more in any zone. Sacrifice your other Smite.
        accept: [place smite sacrifice]
      - say: You may also move once, to any zone. Go to Europe, where the demons are.
        accept: [move europe]
      - say: The bar at the foot shows what your plan will come to. The fifth relic is discarded. Press Ready.
        accept: [done]
      - say: Now the relics do their work. Press Resolve all.
        accept: [all]
      - say: >-
          Inspire's two followers are yours to pick. This sheet suggests some. Press a number to take another
          kind, or just accept.
        accept: [accept, assign *]
        until: [accept]
      - say: Smite has slain 3 demons in Europe. Its last blow can fall in any zone. Strike Europe again.
        accept: [zone europe]
      - say: >-
          Now the demons in your zone attack. Each takes 1 divinity, which is your health: the gold bar with
          the sun. Only one demon is left here. Press Continue, and bear it.
        light: [divinity]
        accept: [done]
      - say: >-
          Last comes the Hunt, when you must buy at least one relic. Its price in followers is in its top
          corner. Point at any of them to read it in words, and then buy the one that you like.
        light: [reliquary]
        accept: ["*"]
        until: [buy *]
    closing: >-
      It joins your used relics, which are shuffled into a new deck when yours runs out. So each hour you burn
      an old relic and buy a better one. Then you draw five, and the next hour begins.

  - id: events
    title: Events and Horsemen
    summary: Buy off one disaster, suffer another, and turn a Horseman back.
    seats: [human]
    seed: 2
    position:
      scenario: intro
      hour: 3
      heroes:
        - id: michael
          zone: africa
          divinity: 13
          corruption: 0
          wisdom: 6
          zeal: 1
          prestige: 6
          spiritual: 0
          hand: illuminate inspire prayer smite smite
          deck: *rest_of_the_deck
      horsemen: {war: 4}
      event_row: [distant_hoofbeats]
      event_deck: the_graves_open death_rides_again fire_and_brimstone
      dice: [3, 4]
      reliquary: *reliquary
      relic_deck: *relic_deck
      events:
        - id: distant_hoofbeats
          name: Distant Hoofbeats
          art: {motif: horse, backdrop: clouds, glass: amber}
          intent: It is too dear to stop, so make ready for the rider.
          prevent: {1: [{zeal: -9}]}
          rows: [{1: [{wisdom: -1}]}, {1: [{demon: 3}, {horseman: 1}]}, {1: [{prestige: -1}]}]
        - id: the_graves_open
          name: The Graves Open
          art: {motif: tomb, backdrop: stars, glass: night}
          intent: Seal them now, or fight what comes out for three hours.
          prevent: {1: [{prestige: -5}]}
          rows: [{1: [{demon: 3}]}, {1: [{demon: 3}]}, {1: [{demon: 4}]}]
    lessons:
      - say: >-
          An hour begins with a new event, and the older ones slide down. An event strikes three hours running:
          with its row I, then II, then III. The gold row is the one that strikes now.
        light: [event I, event II]
      - say: >-
          The Graves Open would bring ten demons in all. But its last line, by the shield, is the price of
          preventing it: 5 prestige. You have 6. Press the event to be rid of it.
        light: [followers]
        accept: [prevent 0]
      - say: >-
          You have too little zeal to stop Distant Hoofbeats. Its gold row brings 3 demons and moves a Horseman,
          and dice say where and which. Let it strike.
        light: [event II]
        accept: [done]
      - say: >-
          The die showed 3, which is Europe. Demons fill a circle spot by spot, and when one covers an icon, you
          pay it. The third spot here cost you a wisdom.
        light: [europe]
      - say: >-
          The twelve-sided die showed 4, so Famine rode one stop. Every step forward has a price, and the next is
          shown under the rider's name. If any Horseman reaches the black sun in the centre, the world is lost.
        light: [horsemen]
      - say: >-
          Famine took 2 wisdom and 2 zeal, but you had only 1 zeal. For each follower that you lack, you gain 1
          corruption, the purple drop. It creeps along the bar toward your divinity.
        light: [divinity]
      - say: >-
          War is only three steps from the centre. Prayer's Sacrifice turns a Horseman back. Put Prayer in the
          Sacrifice slot.
        light: [war]
        accept: [place prayer sacrifice]
      - say: >-
          Plan the rest yourself: fill the other three slots, and move if you wish. Or press Suggest a plan. You
          can change your mind until you press Ready.
        light: [hand, slots]
        accept: ["*"]
        until: [done]
      - say: Relics can also be resolved one by one, in any order. Press Prayer.
        accept: [resolve 0 prayer sacrifice]
      - say: Turn War back. A step back has no price to pay.
        accept: [horseman war]
    closing: >-
      You can never prevent everything. Read each event's three rows, weigh them against its price, and gather
      the followers that next hour's rows will ask for.

  - id: powers
    title: Powers and the fall
    summary: Save the world at the last moment, fall from grace, and rise again.
    seats: [human]
    seed: 3
    position:
      scenario: intro
      hour: 4
      phase: advance
      heroes:
        - id: michael
          zone: asia
          divinity: 7
          corruption: 4
          wisdom: 4
          zeal: 6
          prestige: 7
          spiritual: 2
          hand: illuminate inspire prayer smite smite
          deck: *rest_of_the_deck
      demons: {asia: 10}
      event_deck: whispers_in_the_dark
      reliquary: *reliquary
      relic_deck: *relic_deck
      events:
        - id: whispers_in_the_dark
          name: Whispers in the Dark
          art: {motif: two_faces, backdrop: spiral, glass: violet}
          intent: The first hour is the worst of it.
          prevent: {1: [{spiritual: -9}]}
          rows: [{1: [{corruption: 3}]}, {1: [{wisdom: -2}]}, {1: [{prestige: -2}]}]
    lessons:
      - say: >-
          The hour is ending, it is too late to play a relic, and Asia holds ten demons. That would be the end of the
          world, but you have one thing left.
        light: [asia]
      - say: >-
          You have six Divine Powers. You may use them whenever it is your move, as often as you can pay. Cast
          Down spends zeal to slay demons in your zone. Use it.
        accept: [power 0]
      - say: >-
          That was close. The stronger powers are locked until your corruption reaches the number in their
          corner. So a little corruption is useful.
        light: [powers]
      - say: >-
          There are many apocalypses to play, called scenarios, and each has a rule of its own. In this one,
          every hero gains 1 corruption as each hour ends. Press Continue.
        light: [lasting]
        accept: [done]
      - say: >-
          Too much is ruin. When your corruption meets your divinity, you are Fallen. You have 5 against 7, and
          this event brings 3 more. You cannot afford to prevent it, so let it strike.
        light: [divinity, event I]
        accept: [done]
      - say: >-
          Two points made you fall. A Fallen hero plays on, but each further point of corruption or lost
          divinity sends a Horseman forward instead. You choose which. Disease asks only for prestige.
        accept: [horseman disease, horseman death, horseman famine]
      - say: >-
          Alone, you play on. A team loses if all its heroes are Fallen at once. To rise again, gain divinity
          or shed corruption. Prayer's Use gives divinity, so put it in the Use slot.
        accept: [place prayer use]
      - say: >-
          The demons in Asia would strike you straight down again. They attack only heroes in their own zone, so
          move to Australia.
        light: [asia]
        accept: [move australia]
      - say: Fill the other slots as you like, and press Ready.
        light: [hand, slots]
        accept: ["*"]
        until: [done]
      - say: Press Prayer, and rise.
        accept: [resolve 0 prayer use]
    closing: >-
      Michael stands again. So watch three things: the fullest circle, the leading Horseman, and the gap between
      your corruption and your divinity.

  - id: team
    title: The team and the ritual
    summary: Help a partner, share a bill, and bind the apocalypse.
    seats: [human, normal]
    seed: 4
    position:
      scenario: malaise
      hour: 5
      phase: advance
      first_player: 1
      ritual: the_sealing
      heroes:
        - id: michael
          zone: africa
          divinity: 14
          corruption: 4
          wisdom: 3
          zeal: 7
          prestige: 4
          spiritual: 7
          hand: illuminate inspire prayer smite smite
          deck: *rest_of_the_deck
        - id: prometheus
          zone: europe
          divinity: 12
          corruption: 5
          wisdom: 5
          zeal: 4
          prestige: 4
          spiritual: 3
          hand: ambrosia illuminate inspire prayer smite
          deck: illuminate smite stolen_fire
      demons: {europe: 4, asia: 3}
      event_row: [null, the_libraries_burn]
      reliquary: *reliquary
      relic_deck: *relic_deck
      events:
        - id: the_libraries_burn
          name: The Libraries Burn
          art: {motif: burning_book, backdrop: flames, glass: ruby}
          intent: Its last hour costs less than its prevention.
          prevent: {2: [{general: -15}]}
          rows: [{2: [{zeal: -3}]}, {2: [{prestige: -3}]}, {2: [{wisdom: -5}]}]
      rituals:
        - id: the_sealing
          name: The Sealing
          art: {motif: seal, backdrop: rays, glass: gold}
          intent: Win the great to your cause, and then call on the devout.
          preparation: [{prestige: -6}]
          finale: [{spiritual: -6}]
    lessons:
      - after: [done]
        say: >-
          Up to four heroes play as a team, and all win or lose together. Your partner is Prometheus, a bot. He
          is Greek, so he has Virtue where you have Faith. Both are spiritual followers, the green star.
        light: [prometheus]
      - say: >-
          On a card, Other means one other hero, and All means every hero. Marching Orders has another hero slay
          demons where they stand. Use it to help Prometheus in Europe.
        light: [europe]
        accept: [power 2 1]
      - say: >-
          In most scenarios, surviving is not enough. The team must also perform a ritual, in two parts. The
          first must be paid before the final hour, so this is your last chance. It costs 6 prestige. Prepare it.
        accept: [prepare]
      - say: >-
          The team shares this bill, as it shares those of events, circles and Horsemen. The sheet suggests who
          pays what. Accept it.
        light: [board]
        accept: [accept]
      - say: The ritual is prepared. Go on to the final hour.
        accept: [done]
      - after: [power 0 0]
        say: >-
          A bot always asks before it spends what is yours. Prometheus wants to use a power that costs you some
          Faith. You have plenty, so allow it.
        light: [board]
        accept: [allow]
      - after: [accept, done]
        say: >-
          The final hour brings no new event, but the old ones strike with every row that they have left. Let
          this one strike.
        light: [event III]
        accept: [done]
      - say: >-
          You can change a sheet by pressing a number, which puts one more there. Any follower can be paid as
          corruption instead. Try it: press Michael's corruption.
        accept: [assign 0 0 corruption]
      - say: One wisdom is spared. Accept the bill.
        accept: [accept]
      - after: [done]
        say: >-
          Once the final hour's events are over, the ritual's second part can be paid. This one takes 6 Faith or
          Virtue. Complete the ritual.
        accept: [finale]
      - say: Pay it, and the world is saved.
        accept: [accept]
    closing: >-
      You have won! Each game deals a different ritual, and most scenarios add a goal of their own. Point at
      them early, in the top left corner, and save up for them.

  - id: first_game
    title: Your first game
    summary: Six hours against Malaise, with Raphael at your side.
    seats: [human, normal]
    seed: 5
    options: {scenario: intro, heroes: [michael, raphael], first_player: 0}
    lessons:
      - say: >-
          This is a whole game, with no ritual: just live through six hours. You lose if an hour ends with ten
          demons in a zone, if a Horseman reaches the centre, or if you and Raphael are both Fallen.
        light: [scenario]
      - say: >-
          Point at any card, power, zone or hero to read it in words. This button lists every icon, and the book
          at the top has all the rules.
        light: [icons, Rules]
      - say: >-
          The small signs in a relic's corner are its traits, such as Flame or Water, which some cards count. A
          slash means "for each". An Upkeep works every hour from then on, and a Perm whenever its moment comes.
        light: [reliquary]
      - say: Choose a zone to begin in. Any will do, since you can move every hour.
        light: [map]
        accept: ["*"]
      - after: [move asia, done]
        say: >-
          Here is the first event. Its price is more than the two of you have, and the rest would be paid in
          corruption. Let it strike.
        light: [event I]
        accept: [done]
      - say: >-
          Accept any bill that it brings. Raphael then plans first, and her four relics show beside her name.
          Plan your own hour, and press Ready. The gold button is only a suggestion, so read its cost in the
          bar. The light bulb gives a hint with its reason.
        light: [raphael, Hint]
        accept: ["*"]
        until: [done]
    closing: >-
      From here the game is yours. Slay demons before they pile up, keep a Prayer for a Horseman who gets ahead,
      and buy relics that you would be glad to play. Undo takes back any move until a die is rolled or a card is
      drawn.

pages:
  - title: The aim
    figure: riders
    passages:
      - heading: One team
        text: >-
          One to four heroes hold the world together while a scenario's hours run out. Every hand is open, and
          you win or lose as one.
      - heading: To win
        text: >-
          Reach the final hour, meet the scenario's victory condition and finish the Binding Ritual. The
          introductory game has no ritual: just live through its six hours.
      - heading: To lose
        text: >-
          A Horseman reaches the centre; or every hero is Fallen; or a zone holds 10 demons when an hour ends;
          or the last hour passes with no win.
      - heading: An hour
        text: >-
          Events strike, you plan, your relics act and the demons attack, you buy new relics, and time moves
          on. The table always suggests a move, and the gold button takes it.

  - title: Reading icons
    figure: icons
    passages:
      - heading: Plus and minus
        text: >-
          Plus adds and minus takes away. An icon that hurts is compulsory. One that helps is optional: switch on
          Full control at setup to be asked about each. Point at any card to read it in sentences.
      - heading: Who and where
        text: >-
          A relic's icons touch its hero and that hero's zone. Other is one other hero, All is each hero, One is
          any single hero, and Zone is a zone of your choice. Most and Least find their own mark; you break ties.
      - heading: Followers
        text: >-
          Wisdom, zeal and prestige are general followers. Spiritual ones are Faith for a Judeo-Christian hero and
          Virtue for a Greek. The other pantheon's kind cannot be gained, and costs corruption to pay.
      - heading: One icon at a time
        text: >-
          An icon finishes before anything else happens, and any penalties that it ran up come next. The followers
          that a row costs are paid together, when the row ends.
        house_rule: true

  - title: Keywords
    figure: keywords
    passages:
      - heading: Upkeep and Perm
        text: >-
          An Upkeep happens once in every Planning phase, and a Perm each time that its moment comes. Both wait
          in the strip beneath the events.
      - heading: Traits
        text: >-
          Every relic has three: a Form such as Weapon, an Element such as Flame, and a Domain such as Mercy. A
          card that counts a trait counts the relics still in your slots, itself included.
      - heading: Shorthand
        text: >-
          A slash means "for each", and a semicolon ends a keyword's reach. With "or" you pick one side. With
          "1 type", general followers must all be of one kind.
      - heading: X
        text: You choose X, once for the whole row, from 0 up to what you can pay without moving a Horseman.
        house_rule: true

  - title: Heroes
    figure: heroes
    passages:
      - heading: Mind the gap
        text: >-
          Divinity, at most 20, wears down from above and corruption creeps up from below. Any follower that you
          owe may be paid as 1 corruption instead, and must be if you have none.
      - heading: Fallen
        text: >-
          When the two meet you are Fallen. You play on, but each further point of harm moves a Horseman of your
          choice. Open the gap again and you repent.
      - heading: Divine Powers
        text: >-
          Each of your six powers unlocks at a level of corruption, which is not spent. Press one at any decision,
          as often as you like. Its price is yours, and what follows Other goes to one other hero.
      - heading: Between icons
        text: A power fits between two icons, but never inside an icon or another power.
        house_rule: true

  - title: Events
    figure: event
    passages:
      - heading: Three hours each
        text: >-
          Each hour the events slide along and a new one is revealed. An event strikes with row I, then row II,
          then row III, and leaves. The table adds up its columns for your number of heroes.
      - heading: Prevention
        text: >-
          Before any row strikes, the team may pay the price beside any event's shield, and be rid of it.
      - heading: The team's bill
        text: >-
          Costs from events, circles and Horsemen are shared as you like. One sheet shows the bill, already
          split. Accept it, or move any part to another hero or onto corruption. A small bill that you can
          spare pays itself, unless Full control is on.
      - heading: Lasting effects
        text: >-
          An Upkeep or Perm starts when its row resolves, and stays all game. Preventing the event does not
          spare you: it starts at once.
        house_rule: true

  - title: Planning
    figure: relic
    passages:
      - heading: Four slots
        text: >-
          Place two relics as Boons, one as Use and one as Sacrifice; the rest are discarded. Each gives only the
          row that matches its slot. The Sacrifice is the strongest, and the relic is gone for good.
      - heading: Move and Upkeep
        text: >-
          You may move once, to any zone. An event's Upkeep must be paid now; a relic's is yours to take or leave.
      - heading: Heroic Actions
        text: >-
          Relics resolve one at a time, in any order across the team, or Resolve all does it for you. Then each
          hero loses 1 divinity for each demon in their zone.
      - heading: No empty slots
        text: Fill as many slots as your hand allows, the Sacrifice included.
        house_rule: true

  - title: The world
    figure: circle
    passages:
      - heading: Summoning circles
        text: >-
          Demons fill a zone's circle from its first spot. Each time one covers an icon, the team pays it. When
          nothing names the zone, a six-sided die does.
      - heading: The Horsemen
        text: >-
          Every step toward the centre costs the team the penalty of that stop; a step back is free. A hero who
          moves a Horseman picks which. Otherwise the twelve-sided die picks.
      - heading: One roll an icon
        text: Each demon icon has its own roll, so two of them may land in the same zone.
        house_rule: true
      - heading: Moving demons
        text: >-
          Demons move between your zone and one other, either way. They trigger the spots that they land on, and
          moving them is not removing them.
        house_rule: true

  - title: The Hunt
    figure: reliquary
    passages:
      - heading: Everyone buys
        text: >-
          Each hero must acquire at least one relic from the Reliquary, taking corruption for whatever they
          cannot pay. It goes to their discards. One general follower reveals one more relic to choose from.
      - heading: Paying your way
        text: >-
          A price is paid in followers where it can be. To keep them and take corruption instead, switch Pay to
          "by choice" before you buy or prevent.
      - heading: Slide and draw
        text: >-
          What is left of the top row is discarded, the rest slide up, and the Reliquary refills to six. Each
          hero draws five, more or fewer for this hour's draw icons. If no relic is left anywhere, nobody must buy.
      - heading: Escalation
        text: >-
          In a scenario of 11 hours or more, the Escalation card turns up part of the way through. From then on,
          events and new relics come from the stronger Stage II.

  - title: Scenarios
    figure: emblems
    passages:
      - heading: A rule and a goal
        text: >-
          Each scenario bends one rule for the whole game, and most add a condition that must hold when you win.
          Point at its panel to read both.
      - heading: Its own events
        text: >-
          One event in each stage belongs to the scenario, and plays on its rule. The rest are dealt from the
          common events and those of your heroes' pantheons.
      - heading: Choosing one
        text: >-
          They last from 6 to 15 hours, in three tiers. The picker shows how often a team of normal bots wins
          each. Malaise is the first game with a ritual added, and the natural next step.
      - heading: Standing actions
        text: >-
          Some let you pay to clear a token, at any time and as often as you like. Press the action in the strip
          beneath the events.

  - title: Figures and tokens
    figure: pieces
    passages:
      - heading: Crowded circles
        text: >-
          Lilith, her taint and Iblis's destroyed spots take up room on a circle, and never count as demons. You
          lose only if a demon stands on the tenth spot or beyond.
        house_rule: true
      - heading: Behemoth
        text: >-
          He stands just above the demons already in his zone. Demons that come later pile on top and must go
          first; each removal after that is a wound. Deal 25 for each hero and you win at once.
        house_rule: true
      - heading: Garrisons
        text: >-
          Against Mephistopheles you station followers in zones. A covered icon slays one there, or else a hero
          takes corruption. Stationed followers may also pay a Horseman's penalty.
      - heading: Storm and flood
        text: >-
          Typhon's storm and Leviathan's floods take up no spots. A flood bars only the free move, so a relic or
          a power can still carry you in.

  - title: The last hour
    figure: scenarios
    passages:
      - heading: Advance Time
        text: >-
          First check for 10 demons in a zone. Then the scenario's End of Hour effects apply, the hour drops and
          the first player passes on. Demons added after the check can still be answered next hour.
      - heading: The Binding Ritual
        text: >-
          Press it, under the scenario's name, to pay its preparation before the final hour, or you lose then. Pay
          its finale after the final hour's events. Some also set a condition. Losses are checked before the win.
      - heading: The final hour
        text: >-
          No event is revealed, and the one in spot II strikes with rows II and III. Nobody buys or draws, except
          in the introductory game.
      - heading: Who decides
        text: >-
          The first player chooses for the team, or the next person if that is a bot. A bot asks before it costs
          you or the team anything that it could avoid.
        house_rule: true

  - title: Solo and variants
    figure: solo
    passages:
      - heading: A lone hero
        text: >-
          You face the solo events. Other means you, and All counts twice on your relics and powers. Being Fallen
          does not lose the game, though it still moves Horsemen. A bill that leaves no choice pays itself.
      - heading: Quicker
        text: >-
          Random Relics deals each hero a few relics of their own in place of the Reliquary. Accelerated Start
          begins at the third hour's Planning, with two relics swapped and three events out.
      - heading: Harder
        text: >-
          A die may pick the Horseman for a Fallen hero. Each event may bring its omen, an extra curse while it is
          on the board; and omens may linger after prevention.
      - heading: Easier
        text: >-
          The centre may count only at the end of an hour, the Horsemen may start one step off the board, and each
          hero may begin with 4 more general followers.

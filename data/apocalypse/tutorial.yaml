chapters:
  - id: tricks
    title: Tricks and tokens
    summary: Dodge tricks, shed high cards, and survive your first Apocalypse.
    seats: [human, easy, easy]
    seed: 1
    position:
      hands:
        - R3 R6 R9 R10 G4 G8 B2
        - R7 R8 G3 G9 P2 P6 B4
        - R4 G1 G6 P3 P9 B8 B10
      leader: 1
    lessons:
      - say: >-
          In Apocalypse, points are bad. Each card that you take counts against you, and the player with the
          fewest points after three rounds wins.
        light: [scores]
      - say: >-
          These are your cards. Each has a suit and a value from 1 to 10. In turn, everyone plays one card to
          the middle, and those cards make a trick.
        light: [hand]
      - after: [play R7, play R4]
        say: >-
          Merlin played first, so War is the leading suit. You must follow with War if you hold any, which is
          why your other cards are dimmed. The highest War card will take the trick.
        light: [trick]
      - say: >-
          Merlin's 7 would take the trick, and you want him to. Staying under it is called ducking. Play your
          6, the highest card that still ducks.
        accept: [play R6]
      - say: >-
          Merlin took the trick, and scores only the card that won it: 7 points. Your 6 is thrown away, and
          costs you nothing. Whoever takes a trick then picks who leads the next.
        light: [last trick]
      - after: [lead 1, play G3, play G1]
        say: >-
          Sometimes you cannot duck: both of your Pestilence cards beat Merlin's 3. Take the trick as cheaply
          as you can, with the 4.
        accept: [play G4]
      - say: >-
          You took it, so you choose the next leader. Play goes clockwise, and it is safest to be last. Name
          Merlin.
        accept: [lead 1]
      - after: [play P6, play P9]
        say: >-
          Death leads, and you hold none, so you may play anything. A card of another suit never takes the
          trick. Be rid of your War 10.
        accept: [play R10]
      - say: >-
          Each suit has a token, which turns black as soon as anyone plays that suit. Three are black already.
          When the last one turns, that trick becomes an Apocalypse.
        light: [tokens]
      - after: [lead 1, play R8, play B8]
        say: >-
          Sibyl had no War, and her Conquest turned the last token. In an Apocalypse the lowest card of the
          leading suit takes the trick, and scores every card in it.
        light: [trick]
      - say: >-
          Your 3 would now take 19 points. The panel on the right foretells this for whichever card you point
          at. Play the 9, and leave it all to Merlin.
        light: [forecast]
        accept: [play R9]
    closing: >-
      That cost Merlin 25, and the tokens are coloured again. So high cards are the danger in most tricks, and
      low ones when the tokens run out.

  - id: specials
    title: Chaos and Tranquility
    summary: The two Specials, what they cost if you keep them, and how a round ends.
    seats: [human, easy, easy, easy]
    seed: 2
    position:
      hands:
        - R9 chaos tranquility
        - R6 G7 tranquility
        - R2 G10 tranquility
        - R4 R10 G3
      black: R G
      leader: 1
      round_points: [12, 14, 9, 16]
    lessons:
      - say: >-
          This practice round has only three tricks. Everyone is dealt two Specials, Chaos and Tranquility,
          and you still hold both. A Special may be played even when you could follow suit.
        light: [chaos, tranquility]
      - after: [play R6, play R2, play R4]
        say: >-
          Your War 9 would take this trick. Tranquility has no suit and no value, and can never take one. Play
          it instead.
        accept: [play tranquility]
      - after: [lead 1, play G7, play G10, play G3]
        say: >-
          Chaos counts as a 5 of whichever suit leads. Under Sibyl's 10 that is safe, so play it now.
        accept: [play chaos]
      - say: >-
          Chaos also turns one coloured token black, and you choose which. With only one left, you could start
          an Apocalypse that way. Turn either.
        light: [tokens]
        accept: [flip *]
      - after: [lead 1, play tranquility, skip, play R10]
        say: >-
          A trick has room for only one Tranquility and one Chaos. Merlin played his first, so Sibyl could not
          play hers, and had to skip. Each Special left in hand when a round ends costs 20 points.
      - after: [play R9]
        say: >-
          Your 9 was your last card, so it played itself, and a round ends when a hand runs out. The cards
          have been dealt afresh. The tokens stay as they were, and whoever has the most points names the
          first leader.
        light: [tokens]
    closing: Keep a Special for a trick that you must escape, but never until your very last card.

  - id: first_game
    title: Your first game
    summary: Three whole rounds against three easy bots, with hints when you want them.
    seats: [human, easy, easy, easy]
    seed: 3
    options: {first_player: 1}
    lessons:
      - say: >-
          Now for a real game of three rounds. This panel always says whose turn it is, and what you may do.
        at_turn: true
        light: [prompt]
      - say: >-
          If in doubt, the light bulb shows what an expert would play from your cards, and why. The log and
          the full rules are beside it.
        light: [Hint, Log, Rules]
      - say: >-
          Point at a card to see what it would do, and choose any that is not dimmed. A flame marks a card that
          would bring on the Apocalypse.
        light: [hand]
        accept: ["*"]
    closing: >-
      You are on your own now. Finish with the fewest points. Afterwards, Review will show your three costliest
      decisions.

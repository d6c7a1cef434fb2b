chapters:
  - id: rocket
    title: Your first rocket
    summary: Draw cards, stack sections, and launch at the asteroid.
    seats: [human]
    seed: 1
    position:
      hands: [RRRY]
      deck: YB BG RY BB
      dice: [4, 5]
    lessons:
      - say: >-
          The asteroid Apophis will strike Earth when this clock reaches zero. Everyone is on one team, and
          builds rockets to stop it. While a lesson is showing, the clock stands still.
        light: [asteroid, clock]
      - say: >-
          Cards pay for the rocket's sections, in their own colour. A small section costs 1 card, a medium 2
          and a large 3, and each is worth that many points.
        light: [hand, supply]
      - say: >-
          A section can never stand on a smaller one, so start large. Spend your three red cards on the large
          nuclear warhead.
        accept: [build R3]
      - say: You do one thing a turn, and most often that is to draw two cards. Press the deck.
        accept: [draw]
      - say: >-
          At least a quarter of a rocket's points must be fuel, or it falls back to Earth. You have two yellow
          cards now, so add the medium fuel tank.
        light: [fuel]
        accept: [build Y2]
      - say: >-
          The flight computer shows the rocket's chances. To hit Apophis, a die plus your blue points plus the
          asteroid's size must reach 7. That is an even chance now. Draw for more blue.
        light: [accuracy]
        accept: [draw]
      - say: Build the medium guidance system, and watch the accuracy rise.
        light: [accuracy]
        accept: [build B2]
      - say: >-
          After a hit, a die plus your red points must reach 7 to damage Apophis. More sections would help, but
          they take time, so this rocket will do. It needs a card of each colour to launch. Draw again.
        light: [damage]
        accept: [draw]
      - say: >-
          The four launch cards may be played over several turns, by anyone. Nobody can build once the first is
          down. Play your three.
        accept: [launch RGY]
      - say: Only blue is missing. Draw.
        accept: [draw]
      - say: There it is. Launch!
        accept: [launch B]
      - say: >-
          A hit! Apophis is one size smaller, and you have earned a deflection counter too. Damage it three
          times, or collect five counters, and the Earth is saved.
        light: [clock]
    closing: >-
      The sections are back in the supply, ready for the next rocket. A smaller asteroid is harder to hit, so
      that one will want more guidance.

  - id: crew
    title: Working as a crew
    summary: Team-mates, the hand limit, deflectors, and when to scrap.
    seats: [human, normal]
    seed: 2
    position:
      hands: [RGGYB, YYYB]
      deck: GR BB
      rocket: R3 G3 B1
    lessons:
      - say: >-
          You and Merlin take turns on one shared rocket. You cannot see each other's cards or trade them. A
          bot's turn costs about seven seconds, and the clock runs fast through it so that you need not wait.
        light: [crew]
      - say: >-
          This rocket has no fuel, and now that a small section is on top, no tank large enough will fit. It can
          never fly. Scrap it.
        light: [fuel]
        accept: [scrap]
      - after: [build Y3]
        say: >-
          Merlin has begun again with the large fuel tank. You have two green cards, and three would buy a large
          deflector. Draw.
        accept: [draw]
      - say: You may keep only five cards. Keep your greens, and discard the yellow.
        accept: [discard Y]
      - say: One more must go. Discard the blue.
        accept: [discard B]
      - after: [draw]
        say: >-
          Green is the other way to win. After a hit, a die plus your green points earns a counter on 7 or more,
          and leaves Apophis large and easy to hit. Build the large deflector.
        light: [deflection]
        accept: [build G3]
      - say: >-
          Talk over the radio at any time. Tell the bots which colours you have or need, or call for a launch,
          and they will change their plans. What they tell you appears under their names, and is always true.
        light: [radio]
      - say: >-
          When the deck runs out, the discards are shuffled. That takes ten seconds of the clock, so use them to
          think.
        light: [piles]
    closing: >-
      A good rocket has large sections of fuel and guidance, and a warhead or a deflector. Most wins take three
      to five launches.

  - id: first_game
    title: Your first game
    summary: Fifteen real minutes, with two bots for your crew.
    seats: [human, normal, normal]
    seed: 3
    options: {first_player: 0}
    lessons:
      - say: >-
          Now for the real thing: fifteen minutes, and the clock runs while you think. Aim to take about five
          seconds a turn. Pausing stops the clock, but hides the table.
        light: [clock]
      - say: >-
          Once there is a rocket, Success appears here: the chance that it does some good. Launch when that is
          high, at 70% or so. Point at any section to see what it would change.
        light: [success]
      - say: >-
          If in doubt, the light bulb shows what an expert would do with your cards, and why. The clock does not
          wait for it.
        light: [Hint]
    closing: The clock starts as soon as you play on. Good luck.

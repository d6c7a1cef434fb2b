pages:
  - title: The aim
    figure: goal
    passages:
      - heading: One team, one clock
        text: >-
          The asteroid Apophis strikes Earth when the clock reaches zero. You all win or lose together. Take
          turns building one shared rocket, launch it, and start the next.
      - heading: Two ways to win
        text: >-
          Damage Apophis three times and it is destroyed. Or earn five deflection counters and it sails past.
          Either one ends the game on the spot.
      - heading: Your cards
        text: >-
          The deck has 12 cards in each of four colours. One or two players start with 4 cards each; three or
          four start with 3. Talk about your hand as much as you like, but do not show it or trade from it.

  - title: Your turn
    figure: actions
    passages:
      - heading: Do one thing
        text: >-
          Draw two cards, build one section, play cards to the launch sequence, or scrap the rocket. Then the
          next player goes. Nobody may pass.
      - heading: Draw
        text: >-
          You may always draw. If that leaves you with more than 5 cards, discard down to 5, old cards or new.
      - heading: The shuffle
        text: >-
          When a card is needed and the deck is empty, the discards are shuffled. That takes 10 seconds of
          the clock, and nobody acts meanwhile.
      - heading: Scrap
        text: >-
          Every section goes back to the supply, and any launch cards are discarded. An empty pad can be
          neither scrapped nor launched.

  - title: Building
    figure: stack
    passages:
      - heading: Pay in its colour
        text: >-
          A small section costs 1 card of its colour, a medium 2 and a large 3. It is worth that many points.
          The supply holds just one section of each colour and size.
      - heading: Never larger on smaller
        text: >-
          Any size can start a rocket. After that, a section may be no larger than the one beneath it, so
          build the large ones first. Colours go in any order.
      - heading: What each colour does
        text: >-
          Yellow fuel lifts the rocket. Blue guidance helps it hit. Red nuclear warheads damage Apophis, and
          green deflectors push it off course.

  - title: Launch sequence
    figure: sequence
    passages:
      - heading: One card of each colour
        text: >-
          As your action, play one or more of the colours that the sequence still lacks. Team-mates can add
          the rest on their turns. The fourth colour launches the rocket at once.
      - heading: At the table
        text: >-
          The launch button plays every missing colour that you hold. To play fewer, pick those cards in your
          hand first, or press a colour's slot to play that card alone.
      - heading: Building stops
        text: >-
          Once a sequence has begun, nobody may build, not even the player who began it. Drawing and
          scrapping are still allowed.
        house_rule: true

  - title: The four checks
    figure: checks
    passages:
      - heading: 1. Fuel
        text: >-
          At least a quarter of the rocket's points must be yellow, or it falls back to Earth. A rocket of 10
          points needs 3.
      - heading: 2. Accuracy
        text: >-
          Roll a die, and add your blue points and the asteroid's size: 3 at first, then 2, then 1. You hit on
          7 or more. A miss ends the launch.
      - heading: 3. Damage
        text: >-
          With any red aboard, roll and add your red points. On 7 or more Apophis shrinks a size, which makes
          it harder to hit, and you earn a deflection counter.
      - heading: 4. Deflection
        text: >-
          With any green aboard, roll and add your green points, even if the damage roll failed. On 7 or more
          you earn a counter. Whatever happens, the sections return to the supply.

  - title: The clock
    figure: clock
    passages:
      - heading: It is real
        text: >-
          You have 15, 12, 10 or 8 minutes. The clock starts on Go and runs while you think. At zero everyone
          loses, even in mid-turn. Your score is the seconds left when you win.
      - heading: When it stops
        text: >-
          It stops while a launch or a bot's move is shown, and whenever you pause, open a menu or leave the
          window. A pause hides the table, so it buys no time to plan. You can skip the wait for a shuffle,
          but not its cost.
        house_rule: true
      - heading: A bot's turn
        text: >-
          It costs 5 to 9 seconds of the clock, 7 on average, at every level. The clock runs fast to save you
          the wait, unless you tick Bots in real time.
        house_rule: true

  - title: Your crew
    figure: talk
    passages:
      - heading: The radio
        text: >-
          Bots say what they can offer and what the rocket needs, and they never lie. Answer at any time with
          one press: a colour that you have or need, Keep building, or Launch. Press it again to take it back.
      - heading: Sharing a screen
        text: >-
          Only the active person's hand is face up, and the others should look away. To see your own at any
          other time, hold your seat's key or pad button, or hold down your name plate. A bot's hand is never shown.
        house_rule: true
      - heading: One key for each action
        text: >-
          F draws, G launches and Backspace scraps. Each section in the supply shows its key. 5, 6, 7 and 8
          play or discard one card of a colour.

  - title: Advanced game
    figure: advanced
    passages:
      - heading: Destroy it or die
        text: There are no deflection counters. Only the third damage wins. The usual clock is 10 minutes.
      - heading: Fuel can explode
        text: >-
          After the fuel check, roll a die and add your yellow points. On 8 or more the rocket blows up.
          Accuracy and damage follow as usual.
      - heading: Green is for fail-safes
        text: >-
          Every 2 green points give one reroll during that launch. The launch sequence still needs a green
          card.
      - heading: Rerolls use themselves
        text: >-
          Any failed roll would end the launch, so it is rolled again for as long as rerolls remain.
        house_rule: true

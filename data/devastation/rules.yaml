pages:
  - title: The war
    figure: empires
    passages:
      - heading: Be the last one standing
        text: >-
          Spread across the map, and destroy your rivals with armies and missiles. The last player with an
          army on the board wins.
      - heading: The start
        text: >-
          The cities are dealt out evenly, and each gets one army. Any that are left over stand empty. Going
          first is an advantage, so give it to the least experienced player.
      - heading: Empires
        text: >-
          Regions of yours that link up through their borders are one empire, seas included. You start with
          many. They join as you spread, and an enemy can cut one in two.
      - heading: A turn
        text: >-
          First fire any missiles. Then claim new armies. Then move and attack, as often as you like and in
          any order. A phase with nothing to decide is passed over.

  - title: Missiles
    figure: chain
    passages:
      - heading: Fire, or hold
        text: >-
          Each duel that an attacker wins builds one unit of a missile. A missile belongs to whoever occupies
          its region, and never moves. As your turn opens you may fire any of yours, or keep them to grow.
      - heading: Range
        text: >-
          The units on a region make one missile, which crosses one border for each, over anything. It may hit any region in
          reach, even your own, and is wholly spent however near the target is.
        house_rule: true
      - heading: The blast
        text: >-
          The target turns radioactive. It and every region next to it lose all their armies, whoever owns
          them. The neighbours are only emptied, and can be entered at once.
      - heading: Chain reactions
        text: >-
          Any missile caught in a blast explodes where it stands: that region turns radioactive too, and its
          neighbours are emptied. That can set off the next, and the next.

  - title: New armies
    figure: income
    passages:
      - heading: Each empire claims
        text: >-
          An empire earns one army for each city, one for every two urban regions, one for every three rural
          regions and one for every four mountains. Seas and wastelands earn nothing, but they do link it up.
      - heading: Place them all
        text: >-
          An empire's new armies go inside that empire, on one region or several. None can be saved. This is
          the only way to strengthen a region that you already hold.
      - heading: 140 armies
        text: >-
          You never have more than 140 on the board, and the dead go back to your supply. If it runs out while
          you are still owed armies, you may recall that many from anywhere and place them anew, or forfeit
          them. A region's last army cannot be recalled.
        house_rule: true

  - title: Moving
    figure: march
    passages:
      - heading: Into an empty neighbour
        text: >-
          Move any number of armies into an adjacent empty region, leaving at least one behind. You can never
          move into a region that you already hold.
      - heading: Keep going
        text: >-
          The same armies may move and attack again and again in one turn, so a tall stack can run a long way,
          dropping one army on each region.
      - heading: At the table
        text: >-
          Pick a stack, then a region. All but one go, unless you set a smaller number first. Pick a dotted
          region farther off to march all the way there. With no stack picked, a click on a region sends the
          tallest one next to it. Undo goes back as far as your last duel or shot.

  - title: The duel
    figure: duel
    passages:
      - heading: Stake and guess
        text: >-
          A region with two armies or more may attack an enemy next door. The attacker hides the die under
          the cup, showing a stake no larger than that region's armies. The defender then names a number.
      - heading: Caught
        text: If the guess is right, the attacker loses as many armies as were staked.
      - heading: Missed
        text: >-
          If it is wrong, the attacker adds one missile unit to any land of the attacking empire, and the
          defender loses one army. If that was the last, exactly the stake moves in, even if nobody stays behind.
      - heading: Odd cases
        text: >-
          The defender may name any number, even one that cannot be the stake. An empire that is all sea has
          nowhere to build, and loses its unit.
        house_rule: true

  - title: Special attacks
    figure: stakes
    passages:
      - heading: Cities and mountains
        text: Against a city you cannot stake 1. Against a mountain you cannot stake more than 3.
      - heading: From the sea
        text: >-
          When a sea attacks the land, the defender names two different numbers, and either one catches
          the stake. This adds to the limits of a city or a mountain.
      - heading: Into the sea
        text: An attack on a sea needs no die. Every defender is lost, and no missile unit is earned.
      - heading: Sailing in
        text: >-
          The winner then enters that sea as in any move, with anything from one army to all but one.
        house_rule: true

  - title: Reconstruction
    figure: fallout
    passages:
      - heading: Radioactive regions
        text: >-
          A region where a missile exploded keeps its marker until someone reconstructs it. Nobody can hold it
          before then.
      - heading: Rebuild, or fight
        text: >-
          An empire that has neither fired nor attacked this turn may move into radioactive regions, and clears
          each one that it enters. It may not attack afterwards. Your other empires choose for themselves.
      - heading: Joining and splitting
        text: >-
          What an empire has done stays with its regions until the turn ends. Parts that split off keep it,
          and empires that join share it: one that fought and one that rebuilt may together do neither.
        house_rule: true

  - title: The end
    figure: cloud
    passages:
      - heading: Wiped out
        text: >-
          A player with no armies is out at once, even through their own shot or stake. When only one player
          is left, the war ends there and then.
      - heading: No survivors
        text: If one chain of blasts takes the last armies of all, nobody wins.
        house_rule: true
      - heading: A limit on rounds
        text: >-
          The war stops after 100 rounds, or 10 in the short game, unless you play with no limit. It also stops
          if nobody can act. The highest income then wins; ties go to regions, then armies, then are shared.
        house_rule: true
      - heading: Alliances
        text: >-
          Agree whatever you like, and break your word when it suits you. Armies never combine, and even a
          staged attack needs its stake and its guess. Bots make no deals.

  - title: Shortcuts
    figure: keys
    passages:
      - heading: Again and Press on
        text: >-
          Again repeats your last attack. Press on repeats it with random stakes, until the region falls, the
          attack is hopeless, or your stack is down to the size that you set.
      - heading: Auto-guess and the pin
        text: >-
          Auto-guess defends for you at odds that nobody can exploit. With Pin silo on, the first site that you
          pick in an empire takes its later missile units unasked.
      - heading: A secret between people
        text: >-
          Cover the keyboard and press your stake: every number looks and sounds the same. A pad does the same
          with its right stick and triggers. With a mouse, have the defender look away while you pick a die.
      - heading: The map
        text: Drag to pan, and zoom with the wheel or with + and -. With keys or a pad, the map follows the focus.

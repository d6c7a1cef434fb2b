chapters:
  - id: empires
    title: Armies and empires
    summary: March across France, and earn new armies from the land that you hold.
    seats: [human, easy]
    seed: 1
    position:
      armies: [{paris: 5}, {vienna: 1}]
      phase: movement
    lessons:
      - say: >-
          This is a war for Europe, and the last player with an army on the map wins. The round token in Paris
          is a stack of five armies, all yours. The square one in Vienna is Merlin's.
        light: [paris, vienna]
      - say: >-
          A stack can march into any empty region next to it, but one army must stay behind. Pick your stack in
          Paris, and then Normandy.
        accept: [move paris normandy, armies 4]
      - say: >-
          Four went in, and they are still picked. A stack may march again and again in one turn. Go on to
          Flanders.
        accept: [move normandy flanders, armies 3]
      - say: Cities, the yellow discs, are the richest regions. March into Brussels.
        accept: [move flanders brussels, armies 2]
      - say: >-
          Regions of yours that link up are an empire. Every turn it earns one army for each city, for every two
          red urban regions, for every three green rural ones and for every four brown mountains.
        light: [paris, normandy, flanders, brussels]
      - say: >-
          That is its income, the gold figure here. Two cities and two urban regions earn you 3. Seas and white
          wastelands earn nothing, but they do link an empire up.
        light: [powers]
      - say: That will do for now. End your turn.
        accept: [end]
      - after: [place vienna, armies 1, move vienna danube, armies 1, end]
        say: >-
          Merlin has moved, and your 3 new armies have come. They may go anywhere in the empire that earned
          them. Put them all on Paris.
        accept: [place paris, armies 3]
      - say: >-
          You can never march into a region that you already hold, so new armies belong on an empire's edge.
          Take these three through Champagne and Burgundy to Lyon.
        accept:
          - move paris champagne
          - move champagne burgundy
          - move burgundy lyon
          - move paris berry
          - move berry burgundy
          - armies *
        until: [move burgundy lyon]
    closing: >-
      Each city adds 1 to your income. With a stack picked, you can also choose a dotted region to march all
      the way at once, or send fewer armies with the counter that then appears.

  - id: duel
    title: The duel
    summary: Attack with a hidden die, and defend by guessing it.
    seats: [human, easy]
    seed: 2
    position:
      armies: [{paris: 6, berry: 1}, {champagne: 2, flanders: 1, brussels: 1}]
      phase: movement
    lessons:
      - say: >-
          Merlin holds Champagne. Any stack of two or more may attack an enemy next to it. Pick your stack in
          Paris, and then Champagne.
        accept: [attack paris champagne]
      - say: >-
          The die is never thrown. You hide it under the cup, showing how many of the stack's armies you stake,
          and the defender tries to guess that number. Stake 3.
        accept: [stake 3]
      - after: [guess 3]
        say: >-
          Merlin guessed 3, and caught you. A stake that is caught is lost, so Paris is down to three. High
          stakes risk more, but a stake that is always 1 is easy to guess.
        light: [cup]
      - say: >-
          You may attack as often as you like. Attack Champagne again.
        accept: [attack paris champagne]
      - say: You cannot stake more armies than the stack has. Stake 2 this time.
        accept: [stake 2]
      - after: [guess 1]
        say: >-
          He missed! Each miss kills one defender, and earns you one unit of a missile. You may build it on
          any land in this empire. Choose Berry, just south of Paris.
        accept: [build berry]
      - say: One defender is left. Attack once more.
        accept: [attack paris champagne]
      - say: >-
          When the last defender falls, exactly your stake moves in. Stake 2, so that one army will stay to hold
          Paris.
        accept: [stake 2]
      - after: [guess 3, build berry]
        say: Champagne is yours, and the missile on Berry has a second unit. End your turn.
        accept: [end]
      - after: [place flanders, armies 1, attack flanders paris, stake 2]
        say: >-
          Now Merlin attacks Paris, and you must guess. Against a city nobody may stake 1, and he has only two
          armies in Flanders. Name his stake.
        accept: [guess 2]
    closing: >-
      Caught, and Flanders is empty. Other ground has rules too. Against a mountain you may stake at most 3. An
      attack from the sea faces two guesses. An attack into a sea needs no die: it always wins, but builds nothing.

  - id: missiles
    title: Missiles
    summary: Set off a chain reaction, and reconstruct the ruins.
    seats: [human, easy]
    seed: 3
    position:
      armies:
        - {paris: 1, berry: 1, anjou: 1, brussels: 3}
        - {lorraine: 4, rhineland: 2, swabia: 1, frankfurt: 3, munich: 2, berlin: 1}
      missiles: {berry: 2, swabia: 1}
    lessons:
      - say: >-
          A missile belongs to whoever holds its region, and can be fired only as a turn begins. Yours on Berry
          has two units, so it can cross two borders.
        light: [berry]
      - say: >-
          A blast kills every army in its target and in all the regions next to it, even your own. Any missile
          caught in it explodes too, and Merlin keeps one on Swabia.
        light: [lorraine, swabia]
      - say: >-
          Pick your missile, and then Lorraine. The red zone shows all that would be destroyed, with a skull on
          each stack. Then launch.
        accept: [fire berry lorraine]
      - say: >-
          His own missile finished the job: twelve armies are gone. The two regions where missiles exploded are
          radioactive. The rest are only empty, and anyone may march in.
        light: [lorraine, swabia]
      - after: [place paris, armies 1, place brussels, armies 1]
        say: >-
          You hold two separate empires, and each has had a new army. Brussels took no part in the strike,
          which will matter in a moment. March its stack into the Ardennes.
        accept: [move brussels ardennes, armies 3]
      - say: >-
          Marching into a radioactive region reconstructs it. An empire may do that only in a turn in which it
          neither fires nor attacks. Reconstruct Lorraine.
        accept: [move ardennes lorraine, armies *]
    closing: >-
      So a turn goes: missiles, new armies, then marches and attacks. You may hold fire to let a missile grow,
      but an enemy who takes its region takes the missile too.

  - id: first_game
    title: Your first war
    summary: Ten rounds at most against an easy bot, with hints when you want them.
    seats: [human, easy]
    seed: 4
    options: {rounds: 10}
    lessons:
      - say: >-
          Now for a real war. Each city dealt is an empire of its own. Wipe Merlin out, or lead in income
          after ten rounds. New armies stop when your supply is empty.
        at_turn: true
        light: [powers]
      - say: >-
          This panel always says what to do next, and what the thing that you point at would do. The light bulb
          shows an expert's move, and the log and the full rules are beside it.
        light: [prompt, Hint, Log, Rules]
      - say: >-
          A war has many duels. Auto-guess defends for you, and Pin silo sends an empire's missile units to the
          first site that you pick. When you attack, Press on repeats the attack by itself.
        light: [Auto-guess, Pin silo]
      - say: >-
          Each city has gained an army, so each can now take a neighbour. Of the empty regions the red urban
          ones pay best, and one that joins two of your empires is useful too. Make any march.
        accept: ["*"]
        until: [move *, attack *, end]
    closing: >-
      You are on your own now. March with every ringed stack before you end the turn. Afterwards, Review will
      show your three costliest decisions.

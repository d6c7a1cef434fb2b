pages:
  - title: The aim
    figure: aim
    passages:
      - heading: Four Dariens
        text: >-
          You lead a Scottish Company to the isthmus of Darien, which exists four times over: in the North,
          East, South and West. Settle all four in twelve turns, while the Horsemen ride from one to the next.
      - heading: How a colony grows
        text: >-
          Embark Scots and sail them out. Move them ashore to explore. Turn them into buildings, which score
          and make goods. Sail the goods home, and sell them to pay for more Scots and for shares.
      - heading: Keep the Horsemen back
        text: >-
          The Horsemen have a score too, fed by every Shadow that you leave on the map. Prayer lifts Shadows.
      - heading: Governors
        text: >-
          Anyone may act in any world, but each player governs one and pays for its unexplored tiles at the
          end. The first seat governs the South. A world with no Governor costs nobody.
        house_rule: true

  - title: The Horsemen
    figure: horsemen
    passages:
      - heading: Chaos
        text: >-
          Each turn opens with a card that sends Horsemen to some of the worlds. For that turn those worlds
          are in Chaos: nobody acts there, and their buildings do nothing.
      - heading: Shadows
        text: >-
          A Horseman leaves his Shadow behind him. It bars one action in that world until it is prayed away.
      - heading: The Day of Prayer
        text: >-
          If the card names the world that the 1st player governs, that player may turn up new cards until
          one does not. It works once a game, and is worth 5 points if you never use it.
      - heading: Before they ride
        text: You decide on the Day of Prayer before any Horseman is placed. Cards passed over do nothing.
        house_rule: true

  - title: A turn
    figure: turn
    passages:
      - heading: Lead and follow
        text: >-
          The card gives the 1st player its higher number of tokens, and the others its lower. The 1st player
          spends a token to lead an action. Each other player may spend one to follow, or pass for nothing.
          Nobody takes the same action more than twice a turn.
      - heading: Every world at once
        text: >-
          One token buys the action in every active world. Take the worlds in any order, but finish one
          before you touch the next.
      - heading: The turn ends
        text: >-
          When the 1st player has no tokens left, the Horsemen score and leave, and the lead passes on.
      - heading: Exchanges
        text: >-
          At any decision of your own, swap a token, a share, a good in Storage or a Scot who is not aboard
          for 1 silver. Tokens left over at the end of a turn become silver by themselves.
        house_rule: true

  - title: Ships and Scots
    figure: voyage
    passages:
      - heading: Embark
        text: Put up to 2 Scots from Storage on each ship in Scotland, or 3 on a ship that a Harbour has enlarged.
      - heading: Sail
        text: >-
          Only the 1st player sails. Each ship may cross once, either way, with everyone's cargo. Goods that
          reach Scotland go to their owners' Storage.
      - heading: Move
        text: >-
          Each of your Scots may go any distance over face-up tiles, to a tile with no Scot or building. From
          the ship, the way starts at an anchor or a Harbour. A step onto a face-down tile turns it up and
          ends that move. To finish a world you may scout: pay 1 silver, and one Scot moves again.
      - heading: One at a time
        text: A Scot may cross tiles that were turned up a moment ago. Once ashore, nobody boards again.
        house_rule: true

  - title: Building
    figure: building
    passages:
      - heading: Build
        text: >-
          In each world, either build once or enhance once. A building replaces one of your Scots. It needs
          the right terrain, may not touch a rival's building, and must be the only one of its type in that
          world.
      - heading: Materials
        text: >-
          Wood and stone come from the site, from other tiles where your Scots stand, and from any Camp,
          Quarry or Mill. A rival's costs you 1 silver. The cheapest suppliers are found for you.
      - heading: Enhance
        text: >-
          Pay shares to double a building's points and goods and improve its effect. There is one disc for
          each type of building, for all the players together.
      - heading: Suppliers
        text: >-
          They must be in the same world, and none is used up. An enhanced effect replaces the basic one.
        house_rule: true

  - title: The buildings
    figure: buildings
    passages:
      - heading: Read the grid
        text: Point at a building to read what it needs and does. At the table, choose any tile to see the same.
      - heading: Open buildings
        text: >-
          Anyone may use an open building, for 1 silver to its owner. Other buildings serve their owner alone.
          A building works only while its tile and its world are active. One action never uses both the basic
          and the enhanced side of a type.
      - heading: Guardians
        text: >-
          A guardian lets you ignore one kind of Shadow in its world, or in every world once enhanced. A
          Governor's House does the same for a Calamity, even in Chaos. Only a world's Governor builds one
          there, one to a world, and each kind is built once on the whole map.
      - heading: A reconstruction
        text: The map, the cards, the leaders and most of the buildings are ours. A pack can replace them.
        house_rule: true

  - title: Trade and Business
    figure: business
    passages:
      - heading: Trade
        text: >-
          Where the ship lies in the Caribbean, load 1 good for each of your basic buildings and 2 for each
          enhanced one. All the Companies share the hold, and what does not fit is lost. Silver, shares and
          Scots from buildings go straight to Storage.
      - heading: Company Business
        text: >-
          Sell all the goods in your Storage, enlist Scots, and buy shares. Each is priced as one lot, and
          the bigger the lot, the dearer each item: sell in bulk, and buy a little at a time.
      - heading: Limits
        text: >-
          Business happens once for a token, not once a world. A Company never has more than 12 Scots or
          12 goods. In the solo game, a building's fee may be paid out of the silver that its Trade brings.
        house_rule: true

  - title: Prayer
    figure: prayer
    passages:
      - heading: Offer and roll
        text: >-
          Lay silver on the compasses of active worlds, if you wish. Then roll one die for each active world.
          Any die may go to any of them, and adds the silver lying there. A total of 6 lifts one Shadow, and
          earns you a share.
      - heading: Drive them back
        text: >-
          If you have that Horseman's guardian, the Horsemen lose 1 point, or 2 if it is enhanced, and you
          earn a second share.
      - heading: The silver
        text: >-
          A compass holds up to 5. It is cleared from each world where a Shadow was lifted, once all the dice are used. Elsewhere it
          stays, and helps whoever prays next.
        house_rule: true

  - title: Calamities
    figure: calamities
    passages:
      - heading: The Horsemen's track
        text: >-
          After each turn the Horsemen score 1 for every Shadow and Calamity on the map. When they reach a
          Calamity on the track, the 1st player places it in a world that lacks it. It strikes at once, and
          again whenever its Horseman comes there.
      - heading: Cut off
        text: >-
          Famine can leave a tile with no face-up path to a landing. Scots and buildings there can do nothing
          until the path is explored again. They still score.
      - heading: No way out
        text: >-
          A Calamity stays for good. Each player must take the loss if possible, and picks it. A tile that
          Famine turns down keeps its terrain, for all to see.
        house_rule: true

  - title: Scoring
    figure: judgements
    passages:
      - heading: The end
        text: The game ends after turn 12, or as soon as the Horsemen reach 100.
      - heading: Your score
        text: >-
          Add up your buildings, doubled if enhanced; 2 for each Scot ashore; 1 a share; 1 for every 5 silver,
          counting each good and Scot in Storage as a silver; and 5 for an unused Day of Prayer. Take off 2
          for each face-down tile in the world that you govern.
      - heading: The winner
        text: The highest score wins. Your margin over the Horsemen gives your Judgement.
      - heading: Close calls
        text: >-
          Tied players share the win. A tie with the Horsemen is a defeat. Whatever is still aboard a ship is
          worth nothing.
        house_rule: true

  - title: Ways to play
    figure: leaders
    passages:
      - heading: Solo
        text: >-
          Beat the Horsemen's score. You lead every turn, with the higher number of tokens on odd turns and
          the lower on even ones. Each use of a building's effect costs 1 silver, until you have an Arsenal.
      - heading: Co-operative
        text: The Alliance wins only if every player beats the Horsemen, and takes the lowest Judgement.
      - heading: Allies' fees
        text: In a co-operative game, fees for open buildings go to the bank. Allies share nothing.
        house_rule: true
      - heading: Shorter or harder
        text: >-
          The short game starts on turn 3, 4 or 5, by the number of players. Difficult starts with one Calamity
          on the map, and Edge of the World with two.

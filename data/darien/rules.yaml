pages:
  - title: The aim
    figure: aim
    passages:
      - heading: Four Dariens
        text: >-
          You lead a Scottish Company to the isthmus of Darien, which exists four times over: in the North,
          East, South and West. You have twelve turns to settle them for points, while the Horsemen ride.
      - heading: How a colony grows
        text: >-
          Embark Scots and sail them out. Move them ashore to explore. Turn them into buildings, which score
          and make goods. Sail the goods home, and sell them to pay for more Scots and for shares.
      - heading: Keep the Horsemen back
        text: >-
          The Horsemen have a score too, fed by every Shadow that you leave on the map. Prayer lifts Shadows.
      - heading: Governors
        text: >-
          Anyone may act in any world, but each player governs one and loses points for its unexplored tiles.
          That is why your score starts below zero.
      - heading: Who governs where
        text: >-
          The first seat has South. A second player has North; three have South, West and North; a fourth has
          East. All four worlds are always in play.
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
      - heading: Leftover tokens
        text: Each becomes 1 silver as the turn ends.
        house_rule: true

  - title: Ships and Scots
    figure: voyage
    passages:
      - heading: Embark
        text: Put up to 2 Scots from Storage on each ship in Scotland, or 3 on a ship that a Harbour has enlarged.
      - heading: Sail
        text: >-
          Only the 1st player sails. Each ship may cross once, either way, with everyone's cargo. Goods that
          reach Scotland go to their owners' Storage; Scots may go too, or stay aboard.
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
          the right terrain, may not touch another player's building, and must be the only one of its
          type in that world.
      - heading: Materials
        text: >-
          Wood and stone come over face-up tiles: from the site, from tiles where your Scots stand, and from
          any Camp, Quarry or Mill. Another player's costs you 1 silver. The cheapest are found for you.
      - heading: Enhance
        text: >-
          Pay shares to double a building's points and goods, and change its effect. Each type has one disc,
          so only one on the whole map can be enhanced.
      - heading: Suppliers
        text: >-
          They must be in the same world, and each gives once to a build. An enhanced effect replaces the basic one.
        house_rule: true

  - title: The buildings
    figure: buildings
    passages:
      - heading: Read the grid
        text: Point at a building here, or choose a face-up tile at the table, to read what it needs and does.
      - heading: Open buildings
        text: >-
          Anyone may use an open building, for 1 silver to its owner. Other buildings serve their owner alone.
          A building works only while its tile and its world are active. One action never uses both the basic
          and the enhanced side of a type.
      - heading: Guardians
        text: >-
          A guardian lets you ignore one kind of Shadow in its world, or in every world once enhanced. A
          Governor's House does the same for a Calamity, even in Chaos. You may build one House, in the
          world that you govern, and no two players may have the same kind.
      - heading: A reconstruction
        text: The map, the cards, the leaders and most of the buildings are ours. You have two Forts, and one of the rest.
        house_rule: true

  - title: Trade and Business
    figure: business
    passages:
      - heading: Trade
        text: >-
          Where the ship lies in the Caribbean, load 1 good for each of your basic buildings and 2 for each
          enhanced one. All the Companies share a hold of 8, or 12 with a Harbour, and what does not fit is
          lost. Silver, shares and Scots from buildings go straight to Storage.
      - heading: Company Business
        text: >-
          Sell all the goods in your Storage, enlist Scots, and buy shares. Each is priced as one lot, and
          the bigger the lot, the dearer each item: sell in bulk, and buy a little at a time.
      - heading: Exchanges
        text: You may swap a token, a share, a Scot or a good for 1 silver, unless it is aboard a ship.
      - heading: Limits
        text: >-
          Business happens once for a token, not once a world. A Company has at most 12 Scots and 12 goods. You
          exchange only while you are being asked. A Trade's fees may be paid out of the silver that it brings.
        house_rule: true

  - title: Prayer
    figure: prayer
    passages:
      - heading: Offer and roll
        text: >-
          Lay silver on the compasses of active worlds, if you wish. Then roll one die for each active world.
          Any die may go to any of them, and adds the silver lying there. A total of 6 or more lifts one Shadow,
          and earns you a share. Where a Shadow is lifted the silver is spent; elsewhere it stays.
      - heading: Drive them back
        text: >-
          If you have that Horseman's guardian in that world, the Horsemen lose 1 point, and you earn a second
          share. An enhanced guardian does it from any world, and they lose 2.
      - heading: The silver
        text: >-
          A compass holds up to 5, and is cleared only once all the dice are used. Silver left on one helps
          whoever prays next.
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
          until the path is explored again.
      - heading: No way out
        text: >-
          A Calamity stays for good. Each player must take the loss if possible, and picks it. A tile that
          Famine turns face-down keeps its terrain, for all to see, and cut-off pieces still score. Cargo
          that a House shelters from Pestilence comes safely home; solo, the ship stays.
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
      - heading: Allies and rivals
        text: >-
          Allies pay their fees to the bank, and share nothing. With Beat the Horsemen on, a rival too must
          outscore them to win.
        house_rule: true
      - heading: Shorter or harder
        text: >-
          The short game starts on turn 3, 4 or 5, by the number of players. Difficult starts with one Calamity
          on the map, and Edge of the World with two.

chapters:
  - id: landfall
    title: Landfall
    summary: Ship your Scots out, explore, and raise your first buildings.
    seats: [human, easy]
    seed: 1
    position:
      companies:
        - {leader: paterson, silver: 1, scots: 2, tokens: 6}
        - {leader: campbell, silver: 4, scots: 6}
      worlds:
        S: {hidden: {A3: green, B2: yellow, C3: purple}}
    lessons:
      - say: >-
          You lead a Scottish Company to settle Darien, a land that exists four times over. Each of these four
          worlds has its own tiles and its own ship. The Company with the most points wins.
        light: [S]
      - say: >-
          This is your Company, and Merlin's is beneath it. Yours has 6 gold tokens, and each pays for one
          action. Its Storage, at home in Scotland, holds 1 silver and 2 Scots, who are your settlers.
        light: [company]
      - say: Scots travel by ship. Spend a token on Embark.
        accept: [lead embark]
      - say: >-
          One action puts up to 2 Scots on each ship that is in Scotland. The panel has both of yours down for
          South's ship. Confirm it.
        light: [S ship]
        accept: [embark S 2]
      - say: They are aboard. Now choose Sail.
        accept: [lead sail]
      - say: One action may send every ship across, either way. Send South's to the Caribbean.
        light: [S ship]
        accept: [sail S]
      - after: [done]
        say: >-
          You may settle any world, but you are Governor of South: each tile still face-down there costs you 2
          points. That is why your score starts below zero.
        light: [S name, score]
      - say: >-
          The figure by the skull compares you with the Horsemen, whom you will meet later, and not with Merlin.
          Now choose Move, to explore.
        light: [company]
        accept: [lead move]
      - say: Scots come ashore at the anchor. Land the first one there, and the tile turns up.
        accept: [move S ship A3]
      - say: >-
          A Scot may cross any number of face-up tiles, and stops on an empty one or on the first that is
          face-down. Send the second past the first.
        accept: [move S ship B2]
      - say: >-
          Each Scot ashore scores 2, and moves once in an action. To finish, one may scout: a second move, for 1
          silver. Choose him, and then the tile inland.
        accept: [scout S B2 C3]
      - say: >-
          The badge under each Scot shows what his tile gives: wood from the Forest, stone from the Mountain.
          Buildings need those materials. Choose Build.
        light: [S A3, S C3]
        accept: [lead build]
      - say: >-
          A building takes the place of a Scot, and must suit his terrain. Choose the Scot on the Mountain, then
          the Quarry. Its wood comes from your other Scot, across the face-up tiles.
        accept: [build S C3 quarry]
      - say: >-
          The Quarry scores 3, and supplies stone from now on. An action builds only once in each world, but you
          may take each action twice in a turn. Choose Build again.
        accept: [lead build]
      - say: >-
          Build the Mill in the Forest, with stone from your Quarry. Materials are never used up, but a world
          has room for only one building of each kind.
        accept: [build S A3 mill]
    closing: >-
      Embark, Sail, Move, Build: that is how a colony grows. One token takes its action in all four worlds at
      once, so it pays to settle more than one.

  - id: trade
    title: Goods and silver
    summary: Enhance a building, ship its goods home, and spend the profit.
    seats: [human, easy]
    seed: 2
    position:
      turn: 3
      companies:
        - {leader: paterson, shares: 1, tokens: 6}
        - {leader: campbell, silver: 4, scots: 6}
      worlds:
        S:
          tiles: {A3: green, A4: orange, B2: yellow, B3: teal, C3: purple}
          buildings: {A3: {kind: mill}, A4: {kind: camp}, C3: {kind: quarry}}
          ship: caribbean
    lessons:
      - say: >-
          All your Scots have become buildings, and more will cost silver. You do have one share. Shares score 1
          each, or pay to enhance a building. Choose Build.
        light: [share]
        accept: [lead build]
      - say: >-
          Enhancing doubles a building's points and improves what it does. Only one of each type can be enhanced
          on the whole map, so be first. Enhance your Camp.
        accept: [enhance S A4]
      - say: >-
          Buildings make goods, but only while their world's ship is here in the Caribbean. Choose Trade.
        light: [S ship]
        accept: [lead trade]
      - say: Each building loads 1 goods cube, and an enhanced one loads 2. Load your 4.
        accept: [trade S]
      - say: The hold takes 8, shared by all the Companies, so there is room for more. Trade again.
        light: [S ship]
        accept: [lead trade]
      - say: Fill the hold.
        accept: [trade S]
      - say: Goods on a ship are worth nothing until they reach Scotland. Choose Sail.
        accept: [lead sail]
      - say: Bring South's ship home.
        accept: [sail S]
      - after: [done]
        say: The goods are in your Storage. Choose Business, to sell them.
        light: [goods]
        accept: [lead business]
      - say: >-
          One price list serves for everything: 1, 3, 6 and 10 silver for one to four, then 5 for each more. So
          sell in bulk. Your 8 goods fetch 30.
        accept: [sell]
      - say: The same list makes small lots the cheapest to buy. Enlist 3 Scots for 6 silver.
        accept: [enlist 3]
      - say: >-
          Silver scores only 1 point for every 5, so put it to work. Buy 2 shares. In a real game you can set all
          three lines, and deal with one press.
        accept: [buy 2]
      - say: >-
          If you are ever short of silver, Exchange gives you 1 for each token, share, Scot or goods cube that
          you hand in. That does not count as an action.
        light: [exchange]
    closing: >-
      Many buildings add to a Trade, or help in other ways. Choose any face-up tile to see what could stand there
      and what it would do.

  - id: horsemen
    title: The Horsemen
    summary: Chaos, Shadows, prayer and Calamities.
    seats: [human, easy]
    seed: 3
    position:
      turn: 3
      horsemen: 8
      card: b1
      deck: [a4]
      omens: [death]
      dice: [4, 1]
      companies:
        - {leader: campbell, silver: 4, shares: 1, scots: 2, tokens: 3}
        - {leader: pennecuik, silver: 4, scots: 5}
      worlds:
        N: {horseman: death, shadows: [death], tiles: {A3: green}, scots: {A3: 1}}
        E: {horseman: war, shadows: [war]}
        S: {shadows: [war], tiles: {A3: purple, B2: purple, B3: yellow}, scots: {A3: 0, B2: 0}}
    lessons:
      - say: >-
          Each turn opens with a card, which deals the tokens and sends out Horsemen. A world with a Horseman is in
          Chaos for that turn: nobody acts there, and its buildings do nothing.
        light: [card, N horseman, E horseman]
      - say: >-
          A Horseman leaves his Shadow behind, and it bars one action in that world. War's bars Build, so your
          Scots in South cannot build. Pestilence's bars Sail, Death's bars Move and Famine's bars Trade.
        light: [S war]
      - say: >-
          The Horsemen have a score too, and gain 1 for each Shadow as a turn ends. At 100 they end the game. Only
          prayer lifts a Shadow, so choose Pray.
        light: [track]
        accept: [lead pray]
      - say: >-
          You roll a die for each world that is not in Chaos, and each 6 lifts a Shadow from one of them. Silver on a
          world's compass adds to the dice there. Offer 2 in South, so that a 4 will do.
        light: [S compass]
        accept: [offer S 2]
      - say: With two dice, that is a 75% chance. Roll.
        accept: [roll]
      - after: [banish S war]
        say: >-
          A 4! The Shadow is gone, and you earn a share for it. Now you can build here again, so choose Build.
        light: [share]
        accept: [lead build]
      - say: >-
          Build the Fort. It is a guardian: with it you ignore War's Shadow in this world, and lifting that Shadow
          sets the Horsemen back. Each Shadow has a guardian of its own.
        accept: [build S B2 fort]
      - say: >-
          Two Shadows are left, so the Horsemen will reach 10, where a Calamity lies in wait. End the turn. Your
          spare token becomes a silver.
        light: [omen]
        accept: [end_turn]
      - say: >-
          It is Death, which takes a Scot from each player. You choose its world, so put it in North, where only your
          rival has one.
        accept: [place N]
      - say: >-
          A Calamity stays for good. It scores 1 a turn for the Horsemen, and strikes again whenever its own Horseman
          rides there. Point at one to read what it does. A Governor's House shelters you from one kind.
        light: [N]
      - say: >-
          Once a game, when your turn's card sends a Horseman to the world that you govern, you may hold a Day of
          Prayer and draw again. If you never do, it scores 5.
        light: [leader]
    closing: >-
      Alone or as allies, you must outscore the Horsemen to win. Among rivals the highest score wins, but
      Shadows still get in everyone's way.

  - id: rivals
    title: Lead and follow
    summary: Act on a rival's turn, share a ship, and pay for a Quarry.
    seats: [human, easy]
    seed: 4
    position:
      turn: 4
      first: 1
      horsemen: 12
      card: e2
      companies:
        - {leader: paterson, silver: 4, shares: 1, scots: 2, tokens: 3}
        - {leader: campbell, silver: 4, scots: 2, tokens: 6}
      worlds:
        N: {horseman: famine, shadows: [famine]}
        E: {horseman: death, shadows: [death]}
        W:
          tiles: {A2: green, A3: yellow, A4: purple, B4: orange}
          scots: {A2: 0, B4: 1}
          buildings: {A4: {kind: quarry, seat: 1}}
    lessons:
      - say: >-
          Players take turns to be 1st player, who wears the crown, gets more tokens and leads every action. This turn
          it is your rival, and it lasts until those tokens are gone. You get 2, and your leader has saved you a third.
        light: [card]
      - after: [lead embark, embark S 2]
        say: >-
          After each lead, you may spend a token to follow with the same action. Your rival has put Scots on South's
          ship, and will want to sail it. Follow, and put yours aboard too.
        light: [S ship]
        accept: [follow, "embark S *", done]
        until: [follow]
      - after: [lead sail, sail S, done]
        say: >-
          Sail is the one action that nobody follows, but a ship carries everyone's cargo. Your Scots have crossed at
          your rival's expense.
        light: [S ship]
      - after: [lead build, build W B4 camp]
        say: Your rival has led Build, and you have a Scot in West. Follow.
        light: [W A2]
        accept: [follow]
      - say: >-
          You may not build next to a rival's building, but this Forest is clear. Anyone may use a Camp, Quarry, Mill
          or Chapel, for 1 silver to its owner. Build the Mill with your rival's stone.
        light: [W A4]
        accept: [build W A2 mill]
      - after: [lead business, done]
        say: >-
          You have one token left, and no goods to sell. Passing is free, so pass, and save the token in case your
          rival leads Move.
        accept: [pass]
      - say: >-
          This is your score if the game ended now: buildings, Scots ashore, shares, silver and an unused Day
          of Prayer, less your face-down tiles. Spare tokens, Scots and goods count as silver. Point at it to
          see the sum. The game ends after turn 12.
        light: [score]
    closing: >-
      Half the game is played on other people's turns. Be ready for what they will lead, and lead what they cannot
      use.

  - id: first_game
    title: Your first game
    summary: A short game of ten turns, against one gentle rival.
    seats: [human, easy]
    seed: 4
    options: {first_player: 0, short: true}
    lessons:
      - say: >-
          Now for a real game. It is the short one, so it begins at turn 3. Each Company has a leader with a
          small gift: point at the portrait to read yours.
        light: [leader]
      - say: >-
          A good first turn is Embark, Sail, Move and Build, in every world that is open. Point at an action to see
          what it would bring. A dim one would do nothing for you now.
        light: [actions]
      - say: >-
          A Move works one world at a time. Move all your Scots in one, and then choose a ship or a Scot in the
          next: you cannot go back. Press Finish moving only when every world is done.
        light: [move]
      - say: >-
          Trade early, keep a little silver for prayer, and explore South before the end. If in doubt, the light bulb
          shows what an expert would do, and why.
        light: [Hint]
    closing: The subscribers in Edinburgh are counting on you. Good luck.

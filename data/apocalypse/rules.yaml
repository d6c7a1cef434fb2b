pages:
  - title: The aim
    figure: suits
    passages:
      - heading: Points are bad
        text: >-
          Every card that you take counts against you at its face value. Play three rounds, and finish
          with the fewest points. Players who tie share the win.
      - heading: The Horsemen
        text: >-
          Each suit runs 1, 2, 3, 4, 6, 7, 8, 9, 10. Five or six players use all five suits; three or four
          leave out Famine; two leave out Conquest as well.
      - heading: Your hand
        text: >-
          You get 10 Horsemen with three players, 8 with four or five, and 7 with six, plus one Chaos
          and one Tranquility. A few cards are left undealt, and nobody sees them. Two players use the Duel's
          own deal.
      - heading: Who starts
        text: The first leader is drawn by lot, unless you pick one when you set the game up.
        house_rule: true

  - title: A trick
    figure: trick
    passages:
      - heading: Follow the suit
        text: >-
          The leader plays any card, then everyone adds one, clockwise. The first Horseman sets the leading
          suit. If you hold that suit you must play it, or a Special. If you do not, anything goes.
      - heading: High card takes it
        text: >-
          The highest card of the leading suit takes the trick. Its player keeps that one card, and scores
          its value. The others are thrown away, so losing a trick is the way to shed a high card.
      - heading: Name the next leader
        text: >-
          Whoever took the trick picks who leads the next one, and may pick themselves. After a round's last
          trick there is nothing to pick.

  - title: The Apocalypse
    figure: apocalypse
    passages:
      - heading: Tokens turn black
        text: >-
          Each suit has a token. Playing any Horseman turns its suit's token black, whether or not it
          followed suit. A black token stays black, from trick to trick and from round to round.
      - heading: When the last one turns
        text: >-
          The trick being played becomes an Apocalypse, and everyone still plays to it. Now the lowest card
          of the leading suit takes the trick, and its player keeps every card in it.
      - heading: The world begins again
        text: After an Apocalypse, all the tokens turn back to their colours.

  - title: The Specials
    figure: specials
    passages:
      - heading: Play them at any turn
        text: >-
          A Special may be played even when you could follow suit, and never sets the suit. A trick has room
          for one Chaos and one Tranquility. If that leaves you nothing to play, you skip.
      - heading: Chaos
        text: >-
          Chaos counts as a 5 of the leading suit, and is worth 5 points. As you play it, you must turn one
          coloured token black, if any is left. You choose which.
      - heading: Tranquility
        text: Tranquility has no suit and no value. It can never take a trick, and is worth nothing.
      - heading: A trick with no Horseman
        text: >-
          Chaos takes it. A Tranquility on its own is thrown away, and its player stands in for the trick's
          winner whenever a leader is to be named.
        house_rule: true

  - title: Scoring
    figure: leftovers
    passages:
      - heading: The end of a round
        text: >-
          A round is over after the first trick that leaves someone with no cards. Add up the cards that you
          took. Each Special still in your hand costs 20 more, so do not keep them too long.
      - heading: The next round
        text: >-
          All the cards are dealt afresh, but the tokens stay as they are. The player with the most points
          so far names the first leader. If the most is tied, whoever took the last trick does.
      - heading: Look, then choose
        text: That player sees their new hand before naming the leader.
        house_rule: true

  - title: The Duel
    figure: duel
    passages:
      - heading: For two players
        text: >-
          Three suits are shuffled together with three Chaos and three Tranquility, and you get 13 cards
          each. You may hold several Specials or none, and cannot know your rival's.
      - heading: The swap
        text: >-
          If one of you ends a round with more than twice the other's points, you trade that round's scores.
          21 to 10 swaps; 20 to 10 does not. Stay just under your rival, or take nearly everything.
      - heading: What counts
        text: >-
          Penalties for unplayed Specials are added first. Earlier rounds never change hands, and neither
          player may decline the swap.
        house_rule: true

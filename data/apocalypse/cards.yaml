# The cards in the box. The printed rules give the values and name red, green and purple.
# Blue, yellow and the suits' names are ours.
suits:
  - {id: R, name: War, colour: "#c8372d", art: war}
  - {id: G, name: Pestilence, colour: "#3f9b4f", art: pestilence}
  - {id: P, name: Death, colour: "#7d55c7", art: death}
  - {id: B, name: Conquest, colour: "#3577d4", art: conquest}
  - {id: Y, name: Famine, colour: "#d9a521", art: famine}

values: [1, 2, 3, 4, 6, 7, 8, 9, 10]  # One Horseman of each value in every suit.
chaos_value: 5                        # The gap in the values, so a trick never ties.
special_copies: 6                     # Of Chaos, and of Tranquility.
leftover_penalty: 20                  # For each Special still in hand when a round ends.

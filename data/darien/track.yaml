# The Apocalypse track and the Turn track.
end: 100                  # The Horsemen end the game here.
turns: 12
short_start: [3, 3, 4, 5] # The short game's first turn, with one to four players.

# Two tokens must be left over for the harder levels.
calamities: {pestilence: 2, death: 2, war: 2, famine: 2}
spaces: [10, 15, 25, 30, 35, 40]

source: ours
printed: [end, turns, short_start]

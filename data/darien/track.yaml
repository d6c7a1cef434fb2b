# The Apocalypse track and the Turn track.
end: 100                  # The Horsemen end the game here.
turns: 12
short_start: [3, 3, 4, 5] # The short game's first turn, with one to four players.

# Two tokens must be left over for the harder levels.
calamities: {pestilence: 3, death: 3, war: 3, famine: 3}
spaces: [10, 20, 25, 30, 34, 38, 42, 46, 50, 54]

source: ours
printed: [end, turns, short_start]

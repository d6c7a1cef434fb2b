# What is in the box besides the map.
armies: 140 # Of each colour.

# An empire claims one army for so many regions of a terrain. Any other terrain earns nothing.
income:
  city: 1
  urban: 2
  rural: 3
  mountain: 4

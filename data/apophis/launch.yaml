asteroid_size: 3     # Each damage takes one off, and at 0 it is destroyed.
counters_to_win: 5

fuel_percent: 25     # Of the rocket's points.

# One die plus the points named must reach these.
accuracy: 7          # Guidance, and the asteroid's size.
damage: 7            # Nuclear warheads.
deflection: 7        # Deflectors.

# The advanced game.
explosion: 8         # One die plus the fuel must stay under this.
points_per_reroll: 2 # Of fail-safes.

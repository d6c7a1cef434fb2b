# Throughout this folder, `source` says whether a record is printed in the published rules or is ours.
# Where a record of ours holds some printed values, `printed` lists them.

worlds:  # Clockwise.
  - {id: N, name: North, source: printed}
  - {id: E, name: East, source: printed}
  - {id: S, name: South, source: printed}
  - {id: W, name: West, source: printed}

# Every world has this shape. Coordinates are axial: q runs east, r south-east.
#
#   ~~~~~~~~ sea ~~~~~~~~
#    A1  A2 [A3] A4  A5
#      B1  B2  B3  B4
#    C1  C2  C3  C4  C5
source: ours
printed: [worlds]
landing: A3
hexes:
  - {id: A1, q: 0, r: 0, coast: true}
  - {id: A2, q: 1, r: 0, coast: true}
  - {id: A3, q: 2, r: 0, coast: true}
  - {id: A4, q: 3, r: 0, coast: true}
  - {id: A5, q: 4, r: 0, coast: true}
  - {id: B1, q: 0, r: 1}
  - {id: B2, q: 1, r: 1}
  - {id: B3, q: 2, r: 1}
  - {id: B4, q: 3, r: 1}
  - {id: C1, q: -1, r: 2}
  - {id: C2, q: 0, r: 2}
  - {id: C3, q: 1, r: 2}
  - {id: C4, q: 2, r: 2}
  - {id: C5, q: 3, r: 2}

governors:  # The world that each seat governs, with one to four players.
  - [S]
  - [S, N]
  - [S, W, N]
  - [S, W, N, E]

# The terrain tiles, shuffled together. The rules print the five colours; names, counts and yields are ours.
# A tile gives one of its `yields` to a build.
terrain:
  - {id: green, name: Forest, art: forest, tiles: 14, yields: [{wood: 1}], source: ours, printed: [id]}
  - {id: purple, name: Mountain, art: mountain, tiles: 14, yields: [{stone: 1}], source: ours, printed: [id]}
  - {id: orange, name: Hills, art: hills, tiles: 12, yields: [{wood: 1}, {stone: 1}], source: ours, printed: [id]}
  - {id: yellow, name: Savanna, art: savanna, tiles: 10, source: ours, printed: [id]}
  - {id: teal, name: Swamp, art: swamp, tiles: 6, source: ours, printed: [id]}

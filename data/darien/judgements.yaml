# A score's margin over the Horsemen earns the first Judgement whose `least` it reaches.
# The bands are printed. The wording is ours, and so is counting a dead heat as the mildest defeat.
judgements:
  - {least: 41, text: "Two oceans pay their tolls to Edinburgh.", source: ours, printed: [least]}
  - {least: 31, text: "The bells ring from Leith to Lerwick.", source: ours, printed: [least]}
  - {least: 21, text: "Madrid redraws its charts.", source: ours, printed: [least]}
  - {least: 11, text: "The subscribers see their money again.", source: ours, printed: [least]}
  - {least: 1, text: "The colony clings to the shore.", source: ours, printed: [least]}
  - {least: -10, text: "The stores run low, and the rains are coming.", source: ours, printed: [least]}
  - {least: -20, text: "The ministers have no rest.", source: ours, printed: [least]}
  - {least: -30, text: "Hoofbeats circle the palisade.", source: ours, printed: [least]}
  - {least: -40, text: "The graves outnumber the huts.", source: ours, printed: [least]}
  - {text: "The jungle closes over Caledonia.", source: ours}

# The `minutes` option offers these. 15 and 10 must stay, as they are its defaults.
timers:
  - {minutes: 15, name: Beginner}
  - {minutes: 12, name: Easy}
  - {minutes: 10, name: Medium}
  - {minutes: 8, name: Hard}

shuffle_seconds: 10

# What a bot's turn costs, at every level. These figures are ours.
bot_turn: {least_seconds: 5, most_seconds: 9}

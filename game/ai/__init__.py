"""What all bots share. It knows no title.

Read `bot` first: the `Minds` that a title provides, and the `Bot` that makes them repeatable. Titles think
with `picking` and `search`. `driver` takes a bot's turn, `worker` does its thinking in another process,
`review` finds a seat's costliest decisions, and `arena` plays bots against bots.
"""

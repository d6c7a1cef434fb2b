from game.ai.bot import Minds
from game.titles.apocalypse.view import TableView

MINDS: Minds[TableView] = Minds(
    levels=dict.fromkeys(("easy", "normal", "hard"), lambda view, thought: thought.rng.choice(view.moves)),
    explain=lambda view, move: "",
)

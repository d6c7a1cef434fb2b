"""The sheet that closes each round."""

from game.titles.apocalypse.facts import RoundScore
from game.titles.apocalypse.table.scenery import Scenery
from game.ui import theme, widgets
from game.ui.layout import GAP, SPACE, cut_top
from game.ui.scores import ScoreColumn, ScoreSheet

WIDTH = 1240
NOTE_HEIGHT = 36


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    if shown.reckoning is None:
        return
    sheet = _sheet(scenery, shown.reckoning.score)
    canvas.darken(theme.DIALOG_SHADE)
    height = canvas.grown(NOTE_HEIGHT) + GAP + sheet.height(canvas) + SPACE + theme.BUTTON_HEIGHT
    finish = theme.DIALOG.lit(theme.EMBER) if shown.swap_shown else theme.DIALOG
    heading = "The scores swap!" if shown.swap_shown else f"End of round {shown.reckoning.round}"
    room = widgets.dialog(canvas, heading, WIDTH, height, finish)
    canvas.text(_note(scenery), theme.BODY, cut_top(room, canvas.grown(NOTE_HEIGHT), GAP), "centre")
    sheet.draw(canvas, room)
    last = shown.reckoning.round == shown.content.deals.rounds
    widgets.sole_action(canvas, room, "See the results" if last else "Next round", scenery.host.skip)


def _sheet(scenery: Scenery, score: RoundScore) -> ScoreSheet:
    shown = scenery.shown
    waiting_to_swap = score.swapped and not shown.swap_shown
    points = score.points[::-1] if waiting_to_swap else score.points
    parts = [
        ScoreColumn("Points taken", score.won),
        ScoreColumn("Penalties", score.penalties),
        ScoreColumn("This round", points, ("swapped",) * len(points) if shown.swap_shown else ()),
        ScoreColumn("Earlier rounds", tuple(shown.totals)),
    ]
    totals = tuple(earlier + new for earlier, new in zip(shown.totals, points, strict=True))
    return ScoreSheet(scenery.host.players, parts, totals, lowest_wins=True)


def _note(scenery: Scenery) -> str:
    shown = scenery.shown
    assert shown.reckoning is not None
    score = shown.reckoning.score
    if score.swapped:
        return f"{max(score.points)} is more than twice {min(score.points)}."
    if any(score.penalties):
        return f"Each Special left in hand costs {shown.content.cards.leftover_penalty}."
    return "Fewer is better. The tokens stay as they are for the next round."

"""The sheet that closes each round, and the rounds' columns on the results screen."""

from game.engine.players import Seat
from game.titles.apocalypse.facts import RoundScore
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.view import TableView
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


def whole_game(view: TableView) -> list[ScoreColumn]:
    first = view.round - len(view.scores) + 1  # A game from a position may have begun late.
    seats = range(view.players)
    parts = [
        ScoreColumn(f"Round {first + index}", score.points, tuple(_remark(score, seat) for seat in seats))
        for index, score in enumerate(view.scores)
    ]
    earlier = tuple(view.totals[seat] - sum(score.points[seat] for score in view.scores) for seat in seats)
    return [ScoreColumn("Earlier", earlier), *parts] if any(earlier) else parts


def _remark(score: RoundScore, seat: Seat) -> str:
    if score.swapped:
        return f"swapped for {score.won[seat] + score.penalties[seat]}"
    return f"{score.penalties[seat]} from Specials" if score.penalties[seat] else ""

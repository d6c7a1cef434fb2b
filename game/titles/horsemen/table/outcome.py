"""What a choice would come to, as a row of icons."""

from collections import Counter

from game.engine.players import Seat
from game.titles.horsemen.forecast import Outlook
from game.titles.horsemen.language.terms import STOCKS
from game.titles.horsemen.state import Hero
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.view import TableView

BY_CHANCE = Glyph("(dice or draws may change this)", keyword=True)
MOST_NAMED = 2


def summary(before: TableView, outlook: Outlook, only: Seat | None = None) -> Row:
    """The changes to each hero, or to one, and then to the boards."""
    after = outlook.view
    row = _stock_changes(before, after, only)
    for seat, (old, new) in enumerate(zip(before.heroes, after.heroes, strict=True)):
        if new.fallen and not old.fallen and (only in (None, seat) or _has_planned(old)):
            row.append(Glyph(f" {before.content.hero[old.id].name} falls!", keyword=True))
    boards = {"demon": sum(after.demons.values()) - sum(before.demons.values())}
    boards |= {rider: stop - before.horsemen[rider] for rider, stop in after.horsemen.items()}
    if changes := glyphs.of_changes(boards):
        row += [Glyph(" World", keyword=True), *changes]
    if after.ending and outlook.certain and (only is None or _last_to_plan(before, only)):
        row.append(
            Glyph(
                " This wins the game." if after.ending == "victory" else " This loses the game.", keyword=True
            )
        )
    return (*row, BY_CHANCE) if row and not outlook.certain else tuple(row)


def _stock_changes(before: TableView, after: TableView, only: Seat | None) -> list[Glyph]:
    """Hero by hero, unless that would be too long to read: then the team's sums."""
    rows: dict[str, Row] = {}
    sums = Counter[str]()
    for seat, (old, new) in enumerate(zip(before.heroes, after.heroes, strict=True)):
        changes = {stock: getattr(new, stock) - getattr(old, stock) for stock in STOCKS}
        if any(changes.values()) and only in (None, seat):
            signed = {glyphs.stock_icon(old, stock): change for stock, change in changes.items()}
            rows[before.content.hero[old.id].name] = glyphs.of_changes(signed)
            sums.update(changes)
    if len(rows) > MOST_NAMED:
        rows = {"Team": glyphs.of_changes(sums)}
    return [glyph for name, row in rows.items() for glyph in (Glyph(f" {name}", keyword=True), *row)]


def _has_planned(hero: Hero) -> bool:
    return bool(hero.placed) or not hero.hand


def _last_to_plan(view: TableView, seat: Seat) -> bool:
    """Until then, an outlook leaves out what the others will do."""
    return all(_has_planned(hero) for other, hero in enumerate(view.heroes) if other != seat)


def ruin(before: TableView, outlook: Outlook, seat: Seat) -> str:
    """Why a plan should be thought over, if it should."""
    after = outlook.view
    if outlook.certain and _last_to_plan(before, seat) and after.ending not in (None, "victory"):
        return "Unless a Divine Power saves you, this plan loses the game this hour."
    if outlook.certain and after.heroes[seat].fallen and not before.heroes[seat].fallen:
        return f"With this plan, {before.content.hero[after.heroes[seat].id].name} falls this hour."
    return ""

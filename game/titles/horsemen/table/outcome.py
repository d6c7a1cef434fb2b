"""What a choice would come to, as a row of icons."""

from collections import Counter
from collections.abc import Mapping

from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.forecast import Outlook
from game.titles.horsemen.language.terms import STOCKS
from game.titles.horsemen.state import Hero
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.view import TableView

BY_CHANCE = Glyph("(chance may change this)", keyword=True)
MOST_NAMED = 2


def summary(before: TableView, outlook: Outlook, only: Seat | None = None) -> Row:
    """The changes to each hero, or to one, and then to the boards."""
    after = outlook.view
    row = _stock_changes(before, after, only)
    for seat, (old, new) in enumerate(zip(before.heroes, after.heroes, strict=True)):
        if new.fallen and not old.fallen and (only in (None, seat) or _has_planned(old)):
            row.append(Glyph(f" {before.content.hero[old.id].name} falls!", keyword=True))
    row += _changes_on_the_map(before, after)
    if riders := _differences(before.horsemen, after.horsemen):
        row += [Glyph(" Horsemen", keyword=True), *glyphs.of_changes(riders)]
    if wounds := after.wounds - before.wounds:
        row.append(Glyph(f" {counted(wounds, 'wound')}"))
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
    return _named(rows if len(rows) <= MOST_NAMED else {"Team": glyphs.of_changes(sums)})


def _changes_on_the_map(before: TableView, after: TableView) -> list[Glyph]:
    """Zone by zone, unless that would be too long to read: then the world's sums."""
    rows: dict[str, Row] = {}
    sums = Counter[str]()
    for zone in before.content.board.zones:
        if changes := _differences(_holdings(before, zone.id), _holdings(after, zone.id)):
            rows[zone.name] = glyphs.of_changes(changes)
            sums.update(changes)
    return _named(rows if len(rows) <= MOST_NAMED else {"World": glyphs.of_changes(sums)})


def _holdings(view: TableView, zone: ZoneId) -> dict[str, int]:
    tokens = {glyphs.token_icon(view.content, kind): held.get(zone, 0) for kind, held in view.tokens.items()}
    return {"demon": view.demons[zone], **tokens}


def _differences(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, int]:
    return {name: now - before.get(name, 0) for name, now in after.items() if now != before.get(name, 0)}


def _named(rows: Mapping[str, Row]) -> list[Glyph]:
    return [glyph for name, row in rows.items() if row for glyph in (Glyph(f" {name}", keyword=True), *row)]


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

"""From a column of effects to the row of icons that is printed for it."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, get_args

from msgspec.structs import replace

from game.titles.horsemen.cards import HeroCard
from game.titles.horsemen.content import Content
from game.titles.horsemen.language import chips
from game.titles.horsemen.language.effects import Column, Effect, every_term
from game.titles.horsemen.language.terms import DESTROYED, DEVOTION, Trait
from game.titles.horsemen.state import Hero
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.ui.typeset import MINUS

TRAITS = get_args(Trait)
LEADING_HYPHEN = re.compile(r"(?<!\w)-")
PIECE_ICONS = ("token", "figure")
NOTHING = (Glyph("\N{EM DASH}"),)


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"{MINUS}{-number}"


def of_column(column: Column, content: Content) -> Row:
    key = ("glyphs", *map(id, column))  # Effects are slow to hash. The entry holds them, so their ids stay.
    if key not in content.memo:
        content.memo[key] = column, _row(_summed(column), content)
    row: Row = content.memo[key][1]
    return row


def _row(column: Column, content: Content) -> Row:
    row: list[Glyph] = []
    in_reach = False
    for effect in column:
        lines = chips.lines((effect,), content)
        phrase = [_glyph(chip)._replace(opens=not place) for line in lines for place, chip in enumerate(line)]
        phrase = _with_its_piece(phrase, effect, content)
        if in_reach:
            row[-1] = row[-1]._replace(closes=True)
        in_reach = any(glyph.keyword for glyph in phrase)
        row += phrase
    return tuple(row) or NOTHING


def _with_its_piece(phrase: list[Glyph], effect: Effect, content: Content) -> list[Glyph]:
    """If an effect names just one of a scenario's pieces, that piece's picture stands for it."""
    if not any(glyph.icon in PIECE_ICONS for glyph in phrase):
        return phrase
    named = ("kind", "figure", "tokens", "all_tokens")
    kinds = {getattr(term, field, "") for term, _ in every_term(effect) for field in named}
    kinds &= {*content.piece, DESTROYED}
    if len(kinds) != 1:
        return phrase
    icon = token_icon(content, kinds.pop())
    return [glyph._replace(icon=icon) if glyph.icon in PIECE_ICONS else glyph for glyph in phrase]


def of_changes(changes: Mapping[str, int]) -> Row:
    return tuple(Glyph(signed(change), icon) for icon, change in changes.items() if change)


def stock_icon(hero: Hero | HeroCard, stock: str) -> str:
    """Spiritual followers wear their pantheon's sign."""
    signs = {pantheon: sign for sign, pantheon in DEVOTION.items()}
    return signs[hero.pantheon] if stock == "spiritual" else stock


def token_icon(content: Content, kind: str) -> str:
    """Of anything that can stand in a zone."""
    if kind in content.piece:
        return f"motifs/{content.piece[kind].art}"
    return "destroy" if kind == DESTROYED else kind


def _summed(column: Column) -> Column:
    """Like followers are added up, as an event's columns for more heroes repeat them."""
    totals = Counter[tuple[str, bool]]()
    for effect in filter(_adds_up, column):
        totals[effect.verb, effect.adds] += getattr(effect, effect.verb)
    effects = []
    for effect in column:
        if not _adds_up(effect):
            effects.append(effect)
        elif total := totals.pop((effect.verb, effect.adds), 0):
            amount: dict[str, Any] = {effect.verb: total}
            effects.append(replace(effect, **amount))
    return tuple(effects)


def _adds_up(effect: Effect) -> bool:
    return effect.is_plain and not effect.one_type


def _glyph(chip: chips.Chip) -> Glyph:
    """A trait is spelt out, since fourteen more icons would be too many to tell apart."""
    if chip.icon in TRAITS:
        return Glyph(f"{chip.text} {chip.icon.capitalize()}".strip())
    return Glyph(LEADING_HYPHEN.sub(MINUS, chip.text), chip.icon, chip.kind == "keyword")

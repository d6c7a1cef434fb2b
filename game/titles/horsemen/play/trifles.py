"""The small matters of a team's game, which are settled as suggested and do not stop a person."""

from collections import Counter
from collections.abc import Mapping

from game.engine.players import Seat
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Effect
from game.titles.horsemen.language.points import price_in_followers
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.play import circles, routine, sheets, splits
from game.titles.horsemen.play.lines import Share, held_as, kinds_for
from game.titles.horsemen.state import Hero, State

SMALL_SHARE = 4  # The most followers that a person pays or gains with no sheet.
SMALL_FAVOURS = dict.fromkeys(FOLLOWER_ICONS, 2) | {"divinity": 1, "corruption": 1}


def _may_spare(state: State, seat: Seat) -> bool:
    """Nothing is small in a final hour with a goal to meet: one follower may decide the game."""
    if seat not in state.people or len(state.heroes) == 1 or state.variants.full_control:
        return False
    return state.hours_left > 1 or not (state.ritual or state.scenario_card.victory)


def is_trifle(state: State, sheet: "sheets.Sheet") -> bool:
    if not _may_spare(state, sheet.seat) or sheet.source.kind == "ritual":
        return False
    return _is_small_gift(state, sheet) if sheet.gain else _is_small_bill(state, sheet)


def _is_small_bill(state: State, sheet: "sheets.Sheet") -> bool:
    if routine.could_levy(state, sheet.lines):
        return False
    split = sheet.split(state)
    harms = tuple(share for share in split if share.stock not in FOLLOWERS)
    if harms and not _bot_chose(state, sheet, harms):
        return False
    return all(_can_spare(state, state.heroes[seat], _part_of(seat, split)) for seat in state.people)


def _bot_chose(state: State, sheet: "sheets.Sheet", harms: tuple[Share, ...]) -> bool:
    """It pays for its own power or purchase in corruption, and still stands."""
    bot = sheet.source.seat
    if sheet.source.kind not in ("price", "power") or bot is None or bot in state.people:
        return False
    all_its_own = all(sheet.lines[share.line].seat == bot for share in harms)
    return all_its_own and sum(share.count for share in harms) < state.heroes[bot].gap


def _can_spare(state: State, hero: Hero, paid: Counter[str]) -> bool:
    """The hero keeps at least as many followers as they pay, and the price of their planned purchase."""
    left: dict[str, int] = {kind: getattr(hero, kind) - paid[kind] for kind in FOLLOWERS}
    if paid.total() > min(SMALL_SHARE, sum(left.values())):
        return False
    return not _short_of(splits.planned_purchase(state, hero), left)


def _is_small_gift(state: State, sheet: "sheets.Sheet") -> bool:
    (line,) = sheet.lines
    if line.icon not in FOLLOWER_ICONS or line.count > SMALL_SHARE:
        return False
    split = sheet.split(state)
    takers = [seat for seat in state.people if line.seat in (None, seat)]
    return not any(
        _misses_a_relic(state, state.heroes[seat], line.icon, line.count, _part_of(seat, split))
        for seat in takers
    )


def _misses_a_relic(state: State, hero: Hero, icon: str, count: int, given: Counter[str]) -> bool:
    """Whether the gift, taken another way, would pay for a relic on display that the suggestion does not."""
    before: dict[str, int] = {kind: getattr(hero, kind) for kind in FOLLOWERS}
    after = {kind: held + given[kind] for kind, held in before.items()}
    for card in filter(None, state.reliquary):
        price = price_in_followers(state.content, card)
        short = _short_of(price, before)
        in_reach = short.total() <= count and set(short) <= set(kinds_for(icon, hero))
        if in_reach and _short_of(price, after):
            return True
    return False


def _short_of(price: Mapping[str, int], held: Mapping[str, int]) -> Counter[str]:
    return Counter(price) - Counter(held)


def _part_of(seat: Seat, split: tuple[Share, ...]) -> Counter[str]:
    part: Counter[str] = Counter()
    for share in split:
        if share.seat == seat:
            part[share.stock] += share.count
    return part


def obvious_home(state: State, chooser: Seat, effect: Effect, seats: list[Seat]) -> Seat | None:
    """The bot to whom a person's favour plainly goes, if only bots can have it."""
    if not _may_spare(state, chooser) or any(seat in state.people for seat in seats):
        return None
    if effect.harmful or effect.if_ or effect.where not in (None, "here"):
        return None
    if effect.verb == "demon":
        beset = [seat for seat in seats if circles.has_quarry(state, state.heroes[seat].zone)]
        return beset[0] if len(beset) == 1 else None
    if effect.verb not in SMALL_FAVOURS or not isinstance(effect.amount, int):
        return None
    if abs(effect.amount) > SMALL_FAVOURS[effect.verb]:
        return None
    takers = [seat for seat in seats if _can_take(state.heroes[seat], effect.verb)]
    return min(takers, key=lambda seat: _plenty(state.heroes[seat], effect.verb), default=seats[0])


def _can_take(hero: Hero, icon: str) -> bool:
    if icon in FOLLOWER_ICONS:
        return bool(kinds_for(icon, hero))
    return hero.corruption > 0 if icon == "corruption" else hero.divinity < MOST_DIVINITY


def _plenty(hero: Hero, icon: str) -> int:
    """Followers go to whoever has fewest of their kind, and healing to whoever is nearest a fall."""
    return held_as(icon, hero) if icon in FOLLOWER_ICONS else hero.gap

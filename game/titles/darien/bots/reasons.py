"""A true sentence for any legal move: what it does, or what it makes possible."""

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.darien import forecast, moves
from game.titles.darien.actions import NAMES, build, pray
from game.titles.darien.bots import routine
from game.titles.darien.bots.levels import HARD
from game.titles.darien.bots.opportunities import harvest_text, opportunity
from game.titles.darien.content.terms import PREVENTS, SHIP
from game.titles.darien.scoring import score
from game.titles.darien.state import State, Task, World, plus
from game.titles.darien.survey import building_at
from game.titles.darien.turn import ACTION_OF
from game.titles.darien.view import TableView, known_state
from game.titles.darien.words import amounts, card_text, effect_text, items_text

MOST_NAMED = 3


def explain(view: TableView, move: Move) -> str:
    assert view.seat is not None
    state = known_state(view)
    world = state.worlds.get(getattr(move, "world", ""))
    if world is None or isinstance(move, moves.Exchange):
        return _turn(view, state, view.seat, move) or _business(view, state, view.seat, move)
    where = view.content.world_names[world.id]
    return (
        _shipping(state, view.seat, move, world, where)
        or _settling(state, view.seat, move, world, where)
        or _faith(view, state, move, world, where)
    )


def _turn(view: TableView, state: State, seat: Seat, move: Move) -> str:
    points = view.content.company.scoring.day_of_prayer
    match move:
        case moves.Lead():
            return opportunity(view, ACTION_OF[move])
        case moves.Follow() if view.action:
            return opportunity(view, view.action)
        case moves.Pass():
            return _saving(view)
        case moves.EndTurn():
            rivals = ", and nobody can follow any more" * (view.players > 1)
            return f"Each unspent token is worth a silver{rivals}."
        case moves.Accept():
            return f"An unused Day of Prayer scores {points}, and can still be held on a later turn."
        case moves.DayOfPrayer() if view.card:
            return f"It gives up {points} points to set aside {card_text(view.content, view.card)}."
        case moves.Keep():
            return "The token gives one more action next turn, instead of a silver now."
        case moves.Decline():
            return "The token becomes a silver." if view.phase == "keep" else "Declining saves the fee."
    return ""


def _saving(view: TableView) -> str:
    leads = view.companies[view.first].tokens
    if not leads:
        return "No lead is left in this turn, so passing saves the token for a silver."
    return f"Passing saves the token, and the 1st player may lead {counted(leads, 'more action')} this turn."


def _business(view: TableView, state: State, seat: Seat, move: Move) -> str:
    price, goods = view.content.company.price, state.companies[seat].goods
    match move:
        case moves.Sell():
            return f"Selling {amounts(goods=goods)} brings {price(goods)} silver."
        case moves.Enlist():
            return f"For {price(move.scots)} silver, {counted(move.scots, 'Scot')} will be ready to embark."
        case moves.Buy():
            return f"For {price(move.shares)} silver, {counted(move.shares, 'share')} can score or enhance."
        case moves.Exchange():
            return f"Giving up {items_text(move.item, 1)} brings a silver to spend now."
        case moves.Roll():
            expected = forecast.prayer_odds(state, seat).expected
            return f"On average this roll removes {expected:.1f} Shadows."
        case moves.Pay():
            return "The materials cost the same from any rival, and this choice says who is paid."
    return f"This ends {NAMES[view.action] if view.action else 'the action'}, and spends nothing more."


def _shipping(state: State, seat: Seat, move: Move, world: World, where: str) -> str:
    match move:
        case moves.Embark():
            return f"{counted(move.scots, 'Scot')} can land in {where} once its ship has sailed."
        case moves.Sail() if world.in_caribbean:
            cargo = f"brings home your {amounts(goods=world.cargo[seat])} to sell, and " * bool(
                world.cargo[seat]
            )
            return f"In Scotland, {where}'s ship {cargo}can take on Scots."
        case moves.Sail():
            scots = f", with {counted(world.aboard[seat], 'Scot')} of yours to land" * bool(
                world.aboard[seat]
            )
            return f"{where}'s ship must be in the Caribbean for landing or Trade{scots}."
        case moves.Unload():
            staying = counted(world.aboard[seat] - move.scots, "Scot")
            return f"This leaves {staying} on board for the next voyage."
        case moves.Trade():
            return f"Trade in {where} brings {harvest_text(forecast.trade_in(state, seat, world.id))}."
        case moves.Forgo():
            return f"Leaving out the {state.content.kinds[move.kind].name} saves its fee."
    return ""


def _settling(state: State, seat: Seat, move: Move, world: World, where: str) -> str:
    content = state.content
    match move:
        case moves.MoveScot() | moves.Scout() if not world.land.face_up & content.atlas.bit[move.target]:
            own = f", which saves its Governor {content.company.scoring.face_down} points"
            return f"This explores a tile of {where}{own * (world.id == state.governed_by(seat))}."
        case moves.MoveScot() | moves.Scout():
            return _new_ground(state, seat, move, world)
        case moves.Build():
            kind = content.kinds[move.kind]
            return f"The {kind.name} scores {kind.points} and makes goods. {effect_text(content, kind.basic)}"
        case moves.Enhance() if building := building_at(world.land, move.hex):
            kind = content.kinds[building.kind]
            price = f"For {counted(kind.cost, 'share')}, the {kind.name} scores {kind.points} more."
            return f"{price} {effect_text(content, kind.enhanced)}"
    return ""


def _new_ground(state: State, seat: Seat, move: moves.MoveScot | moves.Scout, world: World) -> str:
    atlas = state.content.atlas
    world.scots = plus(world.scots, seat, atlas.bit[move.target] - atlas.bit.get(move.source, 0))
    kinds = {each.kind: atlas.kinds[each.kind] for each, _ in build.builds(state, Task(seat, "build"), world)}
    best = sorted(kinds.values(), key=lambda kind: -kind.points)[:MOST_NAMED]
    terrain = atlas.terrain[world.land.terrain[atlas.index[move.target]] or ""].name
    if not best:
        points = state.content.company.scoring.scot
        return f"A Scot on this {terrain} scores {points}, but nothing can be built yet."
    names = listed([kind.name for kind in best], "or")
    return f"With a Scot on this {terrain}, there are sites and materials for the {names}."


def _faith(view: TableView, state: State, move: Move, world: World, where: str) -> str:
    assert view.seat is not None
    match move:
        case moves.Offer():
            world.offering += move.silver
            odds = forecast.prayer_odds(state, view.seat).worlds[world.id]
            return f"A die then needs {odds.needed} in {where}: a {odds.chance:.0%} chance to lift a Shadow."
        case moves.Banish():
            shadow = next(shadow for shadow in world.shadows if shadow == move.shadow)
            return f"It brings a share, slows the Horsemen and frees {NAMES[PREVENTS[shadow]]} in {where}."
        case moves.Use():
            return (
                f"For its fee, the {view.content.kinds[move.kind].name} {_service(view, state, move, world)}."
            )
        case moves.Place():
            return _blow(view, view.seat, move, where)
        case moves.Lose():
            return f"The Calamity must take something, and this gives it {_loss(view, state, move, world)}."
    return ""


def _blow(view: TableView, seat: Seat, move: moves.Place, where: str) -> str:
    """Each player is taken to choose a loss as the bot would."""
    after = routine.settled(HARD.imagine(view), move)
    lost = [before.total - score(after, each).total for each, before in enumerate(view.scores)]
    others = f", and the others {sum(lost) - lost[seat]}" * (view.players > 1)
    return f"Its first strike in {where} should cost you {counted(max(0, lost[seat]), 'point')}{others}."


def _service(view: TableView, state: State, move: moves.Use, world: World) -> str:
    if view.phase == "act":
        chapel = next(each for each in pray.chapels(state, state.doing, world) if each.move == move)
        return f"adds {chapel.side.prayer} to each die"
    return "moves the Horsemen back and brings a share" if view.phase == "repel" else "keeps the Calamity off"


def _loss(view: TableView, state: State, move: moves.Lose, world: World) -> str:
    if building := building_at(world.land, move.hex):
        name = state.content.kinds[building.kind].name
        return f"the enhancement of the {name}" if building.enhanced else f"the {name}"
    if move.hex == SHIP:
        return "a Scot on board"
    terrain = state.content.terrains[world.land.terrain[state.content.atlas.index[move.hex]] or ""].name
    return f"the Scot on the {terrain}" if view.calamity == "death" else f"an empty {terrain} tile"

"""The log: each event in the game's own words."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.wording import counted, listed
from game.titles.darien import events
from game.titles.darien.actions import NAMES
from game.titles.darien.content import Content
from game.titles.darien.content.terms import SHIP
from game.titles.darien.state import Building
from game.titles.darien.words import amounts, card_text, items_text


def describe(event: Event, content: Content, names: Sequence[str]) -> str:
    """A line of the log, or nothing for an event that is not worth one."""
    seat, world = getattr(event, "seat", None), getattr(event, "world", None)
    who = "" if seat is None else names[seat]
    where = "" if world is None else content.world_names[world]
    return (
        _release(event, content, names, who, where)
        or _turn(event, who, where)
        or _calamity(event, content, names, who, where)
        or _voyage(event, content, who, where)
        or _building(event, content, names, who, where)
        or _prayer_or_business(event, who, where)
    )


def _release(event: Event, content: Content, names: Sequence[str], who: str, where: str) -> str:
    match event:
        case events.LeaderDrawn():
            return f"{who}'s Company is led by {content.leader_of[event.leader].name}."
        case events.TurnBegan():
            return f"Turn {event.turn} begins, with {names[event.first]} as 1st player."
        case events.CardDrawn():
            return f"The card shows {card_text(content, event.card)}."
        case events.DeckReshuffled():
            return "The discards are shuffled into a new deck."
        case events.DayOfPrayerHeld():
            return f"{who} holds a Day of Prayer, and the card is set aside."
        case events.HorsemanArrived():
            shadow = " and casts his Shadow" if event.shadow else ", where his Shadow already lies"
            return f"{event.horseman.capitalize()} rides into {where}{shadow}."
        case events.TokensDealt():
            dealt = [f"{tokens} for {name}" for name, tokens in zip(names, event.tokens, strict=True)]
            return f"Action tokens: {listed(dealt)}."
    return ""


def _turn(event: Event, who: str, where: str) -> str:
    match event:
        case events.ActionTaken():
            return f"{who} {'leads' if event.led else 'follows with'} {NAMES[event.action]}."
        case events.Passed(unable=False):
            return f"{who} passes."
        case events.Exchanged():
            origin = f" from {where}" if where else ""
            return f"{who} exchanges {items_text(event.item, event.count)}{origin} for {event.count} silver."
        case events.TokenKept():
            return f"{who} keeps a token for the next turn."
        case events.HorsemenAdvanced():
            return _advance(event)
        case events.GameEnded(overrun=True):
            return "The Horsemen have reached the end of their track."
        case events.GameEnded():
            return "The last turn is over."
    return ""


def _advance(event: events.HorsemenAdvanced) -> str:
    calamities = counted(event.calamities, "Calamity", "Calamities")
    causes = {counted(event.shadows, "Shadow"): event.shadows, calamities: event.calamities}
    if named := listed([words for words, count in causes.items() if count]):
        return f"With {named}, the Horsemen reach {event.score}."
    return f"With no Shadow or Calamity on the map, the Horsemen stay on {event.score}."


def _calamity(event: Event, content: Content, names: Sequence[str], who: str, where: str) -> str:
    match event:
        case events.CalamityRevealed():
            return f"The Calamity on space {event.space} is {event.calamity.capitalize()}."
        case events.CalamityPlaced():
            calamity = f"{event.calamity.capitalize()} Calamity"
            return f"{who} places the {calamity} in {where}." if who else f"A {calamity} starts in {where}."
        case events.CalamityStruck():
            return f"The {event.calamity.capitalize()} Calamity strikes {where}!"
        case events.Sheltered():
            return f"A Governor's House shelters {who} from {event.calamity.capitalize()}."
        case events.CargoLost():
            return f"{who} loses {amounts(scots=event.scots, goods=event.goods)} from {where}'s ship."
        case events.ScotLost():
            return f"{who} loses a Scot {'on board ' if event.hex == SHIP else ''}in {where}."
        case events.BuildingReduced(building=building):
            fate = "loses its enhancement" if building.enhanced else "is razed"
            return f"{names[building.seat]}'s {_named(content, building)} {fate}."
        case events.TileBlighted():
            return f"{who} turns a tile of {where} face-down."
    return ""


def _voyage(event: Event, content: Content, who: str, where: str) -> str:
    match event:
        case events.Embarked():
            return f"{who} puts {counted(event.scots, 'Scot')} on {where}'s ship."
        case events.ShipSailed():
            port = "the Caribbean" if event.to_caribbean else "Scotland"
            return f"{who} sails {where}'s ship to {port}." if who else f"{where}'s ship flees to {port}."
        case events.Unloaded():
            return f"{who} brings {amounts(scots=event.scots, goods=event.goods)} home to Storage."
        case events.TileRevealed():
            return f"A tile in {where} turns up as {content.terrains[event.terrain].name}."
        case events.ScotMoved(scouting=True):
            price = f" for {event.silver} silver" if event.silver else ""
            return f"{who} scouts in {where}{price}."
        case events.ScotMoved():
            return f"{who} {'lands' if event.source == SHIP else 'moves'} a Scot in {where}."
        case events.Traded():
            gains = amounts(scots=event.scots, goods=event.goods, silver=event.silver, shares=event.shares)
            lost = f", and has no room for {event.surplus} more" if event.surplus else ""
            return f"{who} trades in {where} for {gains}{lost}."
    return ""


def _building(event: Event, content: Content, names: Sequence[str], who: str, where: str) -> str:
    match event:
        case events.Built(building=building):
            return f"{names[building.seat]} builds the {_named(content, building)}."
        case events.Enhanced(building=building):
            cost = counted(event.shares, "share")
            return f"{names[building.seat]} enhances the {_named(content, building)} for {cost}."
        case events.ShipEnlarged():
            return f"{where}'s ship now holds {content.company.large_ship.capacity} goods."
        case events.BuildingUsed():
            served = "" if event.world == event.building.world else f" to serve {where}"
            payee = "the bank" if event.payee is None else names[event.payee]
            fee = f", paying {event.fee} silver to {payee}" if event.fee else ""
            return f"{who} uses the {_named(content, event.building)}{served}{fee}."
    return ""


def _prayer_or_business(event: Event, who: str, where: str) -> str:
    match event:
        case events.Offered():
            return f"{who} offers {event.silver} silver in {where}."
        case events.DiceRolled():
            return f"{who} prays, and rolls {listed([str(die) for die in event.dice])}."
        case events.ShadowBanished():
            return f"{who} lifts the Shadow of {event.shadow.capitalize()} from {where}, for a share."
        case events.HorsemenRepelled():
            return f"{who} moves the Horsemen back to {event.score}, for a further share."
        case events.CompassCleared():
            return f"The {event.silver} silver on {where}'s compass is spent."
        case events.GoodsSold():
            return f"{who} sells {amounts(goods=event.goods)} for {event.silver} silver."
        case events.ScotsEnlisted():
            return f"{who} enlists {counted(event.scots, 'Scot')} for {event.silver} silver."
        case events.SharesBought():
            return f"{who} buys {counted(event.shares, 'share')} for {event.silver} silver."
    return ""


def _named(content: Content, building: Building) -> str:
    return f"{content.kinds[building.kind].name} in {content.world_names[building.world]}"

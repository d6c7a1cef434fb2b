"""A hero's followers, divinity and corruption, and falling."""

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.events import HeroFell, HeroRepented, StockChanged
from game.titles.horsemen.language.terms import Stock
from game.titles.horsemen.play import bills, riders, windows
from game.titles.horsemen.play.asking import BASE_RULES, Work
from game.titles.horsemen.state import GameOver, Source, State


def change(state: State, seat: Seat, stock: Stock, amount: int, events: Log) -> None:
    if amount:
        hero = state.heroes[seat]
        now = getattr(hero, stock) + amount
        setattr(hero, stock, now)
        events.append(StockChanged(seat, stock, amount, now))


def restore(state: State, seat: Seat, stock: Stock, points: int, events: Log) -> None:
    """Gain divinity, or lose corruption. Either lets a Fallen hero repent."""
    hero = state.heroes[seat]
    had_fallen = hero.fallen
    if stock == "divinity":
        change(state, seat, stock, min(points, MOST_DIVINITY - hero.divinity), events)
    else:
        change(state, seat, stock, -min(points, hero.corruption), events)
    if had_fallen and not hero.fallen:
        events.append(HeroRepented(seat))


def harm(state: State, seat: Seat, stock: Stock, points: int, source: Source, events: Log) -> None:
    """Lose divinity, or gain corruption. Each point beyond a fall is one step for a Horseman."""
    hero = state.heroes[seat]
    borne = min(points, hero.gap)
    change(state, seat, stock, borne if stock == "corruption" else -borne, events)
    if borne and hero.fallen:
        events.append(HeroFell(seat))
        if len(state.heroes) > 1 and all(each.fallen for each in state.heroes):
            raise GameOver("fallen")
    if points > borne and not bills.in_overrun(state, source):
        state.steps += [bills.Settle(BASE_RULES), riders.FallenSteps(seat, points - borne)]


def threaten(state: State, seat: Seat, stock: Stock, points: int, source: Source, events: Log) -> None:
    """As `harm`, but the heroes may first use powers if it would leave all of them Fallen."""
    standing = [each for each, hero in enumerate(state.heroes) if not hero.fallen]
    if standing == [seat] and len(state.heroes) > 1 and points >= state.heroes[seat].gap:
        state.steps += [Harm(seat, stock, points, source), windows.Window("peril")]
    else:
        harm(state, seat, stock, points, source, events)


class Harm(Work, frozen=True, tag="harm"):
    seat: Seat
    stock: Stock
    points: int
    source: Source

    def run(self, state: State, events: Log) -> None:
        harm(state, self.seat, self.stock, self.points, self.source, events)

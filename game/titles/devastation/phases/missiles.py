"""Phase 1: firing and exploding missiles."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.steps import Automatic
from game.engine.wording import counted
from game.titles.devastation.blast import blast, in_range
from game.titles.devastation.board import sites_of
from game.titles.devastation.events import Exploded, MissileFired
from game.titles.devastation.moves import Fire, Hold
from game.titles.devastation.phases.asking import Ask, off_the_map
from game.titles.devastation.state import State, bury, mark_empire, remove_armies


class OfferShot(Automatic[State], frozen=True, tag="offer_shot"):
    def run(self, state: State, events: Log) -> None:
        if sites_of(state, state.turn):
            state.steps.append(ChooseShot(state.turn))


class ChooseShot(Ask[Fire | Hold], frozen=True, tag="fire"):
    phase = "missiles"
    question = "fire"

    def moves(self, state: State) -> list[Fire | Hold]:
        sites = sites_of(state, self.seat)
        shots = [Fire(site, target) for site in sites for target in in_range(state, site)]
        return [*shots, Hold()]

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Fire):
            return "Missiles come first: fire one, or hold your fire."
        if unknown := off_the_map(state, move.site, move.target):
            return unknown
        if move.site not in state.missiles:
            return f"There is no missile on {state.content.map.names[move.site]}."
        if state.owner[move.site] != self.seat:
            return "You can fire a missile only if your armies occupy its site."
        units = state.missiles[move.site]
        return f"That is out of range: this missile can cross {counted(units, 'border')}."

    def resolve(self, state: State, move: Fire | Hold, events: Log) -> None:
        if isinstance(move, Hold):
            return
        links = blast(state, move.site, move.target)
        mark_empire(state, move.site, "fought")
        units = state.missiles.pop(move.site)
        events.append(MissileFired(self.seat, move.site, move.target, units))
        state.steps.append(OfferShot())
        _explode(state, links, events)


def _explode(state: State, links: list[Exploded], events: Log) -> None:
    """The whole chain is resolved before anyone is found to be out."""
    events += links
    losses = [loss for link in links for loss in link.losses]
    for loss in losses:
        remove_armies(state, loss.region, loss.armies)
    for link in links:
        state.missiles.pop(link.region, None)
    state.radioactive = state.content.map.sort({*state.radioactive, *(link.region for link in links)})
    bury(state, sorted({loss.seat for loss in losses}), events)

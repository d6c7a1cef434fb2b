"""Paints the cards that may soon be seen, one in each still frame, so that none holds up a moving one."""

from collections.abc import Iterator

from pygame import Surface

from game.titles.horsemen.language.terms import SLOTS
from game.titles.horsemen.table import places
from game.titles.horsemen.table.painters import cards, glass
from game.titles.horsemen.view import TableView
from game.ui.canvas import Canvas


class Easel:
    def __init__(self) -> None:
        self._occasion: object = None
        self._begun: set[object] = set()
        self._work: Iterator[Surface] = iter(())

    def paint_one(self, canvas: Canvas, view: TableView) -> None:
        """The work is planned afresh for each phase, and begun afresh for each size of window."""
        if self._occasion != (canvas.scale, view.hour, view.phase):
            self._occasion = canvas.scale, view.hour, view.phase
            self._work = self._pictures(canvas, view)
        next(self._work, None)

    def _is_new(self, *picture: object) -> bool:
        new = picture not in self._begun
        self._begun.add(picture)
        return new

    def _pictures(self, canvas: Canvas, view: TableView) -> Iterator[Surface]:
        """The soonest needed come first. A view's decks are sorted, so their order tells nothing."""
        content, scale = view.content, canvas.scale
        for seat, hero in enumerate(view.heroes):
            for relic in map(content.relic.__getitem__, (*hero.hand, *hero.relics)):
                if self._is_new(scale, "placed", relic.id):
                    yield glass.pane(relic.art, canvas.px_size(places.MINI, places.MINI), scale)
                if seat in view.people and self._is_new(scale, "held", relic.id):
                    yield cards.relic(cards.relic_face(content, relic), scale, cards.RELIC_SIZE[0])
                    for slot in SLOTS:
                        face = cards.relic_face(content, relic, only=slot)
                        yield cards.tile(face, canvas.px_size(*places.SLOT_SIZE), scale)
        for spot, card in enumerate(view.event_row[:-1], 1):
            if card and self._is_new(scale, spot, card):
                face = cards.event_face(content, content.event[card], len(view.heroes), spot)
                yield cards.event(face, canvas.px_size(*places.EVENT_SPOTS[spot].size), scale)
        for card in (*view.relic_deck, *(view.later_relics if view.escalation_in in (0, 1) else ())):
            if self._is_new(scale, "for sale", card):
                yield cards.relic(cards.relic_face(content, content.relic[card], priced=True), scale)

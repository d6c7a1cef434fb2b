"""The cards that may soon be seen. Each is painted ahead once, since together they fill the cache."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from game.titles.horsemen.content import RelicId
from game.titles.horsemen.language.terms import SLOTS
from game.titles.horsemen.state import Pile
from game.titles.horsemen.table import places
from game.titles.horsemen.table.painters import cards, glass
from game.titles.horsemen.view import TableView
from game.ui.canvas import Canvas

NEAR_ESCALATION = (0, 1)  # Events still to come before it.


class WarmUp:
    def __init__(self) -> None:
        self._begun: set[object] = set()
        self._scale = 0.0

    def note_frame(self, canvas: Canvas, view: TableView) -> None:
        """The first frame paints all that the opening deals, so that the deal itself runs smoothly."""
        if self._scale != canvas.scale:
            self._scale = canvas.scale
            self._begun.clear()
            list(self._on_the_table(view))

    def _is_new(self, *picture: object) -> bool:
        new = picture not in self._begun
        self._begun.add(picture)
        return new

    def _on_the_table(self, view: TableView) -> Iterator[Surface]:
        yield from self._for_sale(view, filter(None, view.reliquary))
        if view.seat is not None:
            yield from self._held(view, view.heroes[view.seat].hand)

    def to_come(self, view: TableView, canvas: Canvas) -> Iterator[Surface]:
        """The soonest needed come first. A view's decks are sorted, so their order tells nothing."""
        for seat, hero in enumerate(view.heroes):
            yield from self._placed(canvas, view, hero.hand, in_slots=seat in view.people)
        for spot, card in enumerate(view.event_row[:-1], 1):
            if card and self._is_new(spot, card):
                face = cards.event_face(view.content, view.content.event[card], len(view.heroes), spot)
                yield cards.event(face, canvas.px_size(*places.EVENT_SPOTS[spot].size), self._scale)
        yield from self._for_sale(view, view.relic_deck)
        for seat, hero in enumerate(view.heroes):
            yield from self._held(view, hero.relics if seat in view.people else ())
            yield from self._placed(canvas, view, hero.relics, in_slots=seat in view.people)
        if view.escalation_in in NEAR_ESCALATION:
            yield from self._for_sale(view, view.later_relics)

    def _for_sale(self, view: TableView, pile: Iterable[RelicId]) -> Iterator[Surface]:
        for card in pile:
            if self._is_new("for sale", card):
                face = cards.relic_face(view.content, view.content.relic[card], priced=True)
                yield cards.relic(face, self._scale)

    def _held(self, view: TableView, pile: Pile) -> Iterator[Surface]:
        for card in pile:
            if self._is_new("held", card):
                face = cards.relic_face(view.content, view.content.relic[card])
                yield cards.relic(face, self._scale, cards.RELIC_SIZE[0])

    def _placed(self, canvas: Canvas, view: TableView, pile: Pile, *, in_slots: bool) -> Iterator[Surface]:
        for relic in (view.content.relic[card] for card in pile):
            if self._is_new("strip", relic.id):
                yield glass.pane(relic.art, canvas.px_size(places.MINI, places.MINI), self._scale)
            for slot in SLOTS:
                if in_slots and self._is_new(slot, relic.id):
                    face = cards.relic_face(view.content, relic, only=slot)
                    yield cards.tile(face, canvas.px_size(*places.SLOT_SIZE), self._scale)

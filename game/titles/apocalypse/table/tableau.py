"""What is on the table at this moment of the animation. It lags the game, and catches up event by event."""

from dataclasses import dataclass
from typing import Self

from game.engine.players import Seat
from game.titles.apocalypse.content import Card, Content, Deal, SuitId
from game.titles.apocalypse.events import RoundScored, TrickTaken
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.view import TableView


@dataclass
class Tableau:
    content: Content
    deal: Deal
    viewer: Seat | None
    round: int
    trick_number: int
    hand: list[Card]  # The viewer's.
    hand_sizes: list[int]
    specials: list[list[Card]] | None  # Each seat's, where they were dealt openly.
    trick: Trick | None  # None until its leader is named.
    coloured: list[SuitId]
    points: list[int]
    totals: list[int]
    to_act: Seat | None
    narration: str  # The latest event, in words.
    last_trick: tuple[Trick, TrickTaken] | None

    # Passing moments.
    dealing: bool = False
    heralding: bool = False  # The last token has just turned.
    taken: TrickTaken | None = None
    sweeping: bool = False  # The taken trick is leaving the table.
    reckoning: RoundScored | None = None
    swap_shown: bool = False

    @classmethod
    def of(cls, view: TableView, before: "Tableau | None" = None) -> Self:
        """A view says nothing of what has just happened, so that is kept from the tableau before."""
        return cls(
            content=view.content,
            deal=view.deal,
            viewer=view.seat,
            round=view.round,
            trick_number=len(view.earlier_tricks) + 1,
            hand=list(view.hand),
            hand_sizes=list(view.hand_sizes),
            specials=None if view.specials is None else [list(cards) for cards in view.specials],
            trick=view.current_trick if view.phase in ("play", "flip") else None,
            coloured=list(view.coloured),
            points=list(view.round_points),
            totals=list(view.totals),
            to_act=view.to_act,
            narration=before.narration if before else "",
            last_trick=before.last_trick if before else None,
        )

    @property
    def apocalypse(self) -> bool:
        return not self.coloured

    def clear(self) -> None:
        """Take away the cards, as between rounds."""
        self.hand = []
        self.hand_sizes = [0] * self.deal.players
        self.trick = self.to_act = None
        if self.specials is not None:
            self.specials = [[] for _ in self.specials]

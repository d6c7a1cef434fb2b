"""Whom and where a clause is about, and the small words that follow from that."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content

READER = "you"
THAT_HERO = "that hero"
RANDOM_ZONE = "a random zone"


class Voice(NamedTuple):
    """With no subject, a clause is an order to the reader."""

    content: "Content"
    subject: str = ""
    personal: bool = False  # It falls on one hero, and not on the team.
    place: str = ""  # A zone that a keyword has named.
    chosen: bool = False  # A hero picks the Horseman, and not the die.
    after_may: bool = False  # The subject has been named, and its verbs are bare.
    standing: bool = False  # Its lasting effects are in force already, as an omen's and a scenario's are.

    @property
    def is_third_person(self) -> bool:
        return self.subject not in ("", READER)

    def agreeing(self, verb: str) -> str:
        return f"{verb}s" if self.is_third_person and not self.after_may else verb

    def does(self, verb: str) -> str:
        return verb if self.after_may else f"{self.subject} {self.agreeing(verb)}".lstrip()

    @property
    def may(self) -> str:
        return f"{self.subject or (READER if self.personal else 'the team')} may"

    @property
    def your(self) -> str:
        return "their" if self.is_third_person else "your"

    def holder(self, verb: str = "have") -> str:
        """Whoever's followers and relics are counted, with a verb."""
        if self.personal:
            return f"{'they' if self.is_third_person else READER} {verb}"
        return f"the team {singular(verb)}"

    @property
    def board(self) -> str:
        return f"{self.your} board" if self.personal else "the heroes' boards"

    @property
    def zone(self) -> str:
        """Where an icon lands."""
        return self.place or (f"{self.your} zone" if self.personal else RANDOM_ZONE)

    @property
    def here(self) -> str:
        """Where a quantity is counted."""
        if self.place:
            return "there"
        return f"in {self.your} zone" if self.personal else "on the map"


def singular(verb: str) -> str:
    return "has" if verb == "have" else f"{verb}s"

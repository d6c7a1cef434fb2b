"""Who is to sit where, as the setup screen changes it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.app.storage.profiles import GUEST, Profiles
from game.engine.players import COLOUR_COUNT, HUMAN, USUAL_LEVEL, Player, Seat, usual_name, with_kind


class Roster:
    """Seats beyond `count` are kept, in case it goes up again."""

    def __init__(self, profiles: Profiles, last: Sequence[Player], count: int) -> None:
        self.profiles = profiles
        self._players = [self._up_to_date(player) for player in last]
        self.set_count(count)

    @property
    def seated(self) -> list[Player]:
        return self._players[: self.count]

    def set_count(self, count: int) -> None:
        self.count = count
        for seat in range(len(self._players), count):
            self._players.append(Player(USUAL_LEVEL, usual_name(USUAL_LEVEL, seat), self._free_colour(0)))

    def set_kind(self, seat: Seat, kind: str) -> None:
        if kind != HUMAN and self._players[seat].profile:
            self.give(seat, GUEST)
        self._players[seat] = with_kind(self._players[seat], kind, seat)

    def next_colour(self, seat: Seat) -> None:
        player = self._players[seat]
        self._players[seat] = replace(player, colour=self._free_colour(player.colour))

    def rename(self, seat: Seat, name: str) -> None:
        player = self._players[seat]
        self._players[seat] = replace(player, name=name or usual_name(player.kind, seat))

    def give(self, seat: Seat, profile: str) -> None:
        """A seat beyond the count may still hold the profile, and loses it."""
        for other, player in enumerate(self._players):
            if other == seat or (profile and player.profile == profile):
                self._players[other] = Player(player.kind, usual_name(player.kind, other), player.colour)
        if profile:
            name = self.profiles.names[profile]
            self._players[seat] = replace(self._players[seat], name=name, profile=profile)

    def _up_to_date(self, player: Player) -> Player:
        """A profile may have been renamed or deleted since the last game."""
        name = self.profiles.names.get(player.profile)
        return replace(player, name=name) if name else replace(player, profile=GUEST)

    def _free_colour(self, start: int) -> int:
        taken = {player.colour for player in self._players}
        colours = ((start + step) % COLOUR_COUNT for step in range(COLOUR_COUNT))
        return next(colour for colour in colours if colour not in taken)

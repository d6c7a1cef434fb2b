"""The log: each event in the game's own words."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.wording import counted, listed
from game.titles.apocalypse import events
from game.titles.apocalypse.content import Content
from game.titles.apocalypse.words import card_name


def describe(event: Event, content: Content, names: Sequence[str]) -> str:
    """A line of the log, or nothing for an event that is not worth one."""
    match event:
        case events.RoundBegan():
            return f"Round {event.round} is dealt."
        case events.HandDealt(cards=cards) if cards:
            return f"{names[event.seat]} is dealt {listed([card_name(content, card) for card in cards])}."
        case events.LeaderNamed():
            return _leader_named(event, names)
        case events.CardPlayed():
            return f"{names[event.seat]} plays {card_name(content, event.card)}."
        case events.Skipped():
            return f"{names[event.seat]} has no card that can be played, and skips."
        case events.TokenTurned():
            last = "" if event.coloured_left else " It was the last: this trick is an Apocalypse!"
            return f"The {content.suits[event.suit].name} token turns black.{last}"
        case events.TrickTaken():
            return _trick_taken(event, content, names)
        case events.TokensRestored():
            return "Every token turns back to its colour."
        case events.RoundScored():
            return _round_scored(event, names)
    return ""


def _leader_named(event: events.LeaderNamed, names: Sequence[str]) -> str:
    leader = names[event.leader]
    if event.chooser is None:
        return f"{leader} leads the first trick."
    if event.chooser == event.leader:
        return f"{leader} chooses to lead."
    return f"{names[event.chooser]} names {leader} to lead."


def _trick_taken(event: events.TrickTaken, content: Content, names: Sequence[str]) -> str:
    if event.winner is None:
        return "Nobody takes a lone Tranquility."
    winner, points = names[event.winner], counted(event.points, "point")
    if event.apocalypse:
        return f"{winner} takes the Apocalypse and every card in it: {points}."
    return f"{winner} takes the trick with {card_name(content, event.cards[0])}: {points}."


def _round_scored(event: events.RoundScored, names: Sequence[str]) -> str:
    score = event.score
    sentences = [f"Round {event.round} ends."]
    for name, penalty in zip(names, score.penalties, strict=True):
        if penalty:
            sentences.append(f"Unplayed Specials cost {name} {penalty}.")
    if score.swapped:
        sentences.append("One score is more than twice the other, so they swap.")
    scored = [f"{name} {points}" for name, points in zip(names, score.points, strict=True)]
    return " ".join([*sentences, f"Scores: {', '.join(scored)}."])

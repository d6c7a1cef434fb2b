"""English for lasting effects: when they apply, and what each rule switch does."""

from typing import TYPE_CHECKING, NamedTuple

from game.engine.wording import counted
from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.effects import Effect

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content


class Moment(NamedTuple):
    words: str
    by_a_hero: bool = False
    in_a_zone: bool = False


# {s} ends a verb whose subject is not "you".
MOMENTS = {
    "setup": Moment("at setup"),
    "hour_start": Moment("at the start of each hour"),
    "final_event": Moment("in the final hour's Event phase"),
    "actions_start": Moment("at the start of Heroic Actions"),
    "attack": Moment("when the demons attack"),
    "hour_end": Moment("at the end of each hour"),
    "free_move": Moment("whenever {who} use{s} the free move", by_a_hero=True),
    "enter_zone": Moment("whenever {who} enter{s} a zone", by_a_hero=True, in_a_zone=True),
    "leave_zone": Moment("whenever {who} leave{s} a zone", by_a_hero=True, in_a_zone=True),
    "acquire": Moment("whenever {who} acquire{s} {relic}", by_a_hero=True),
    "prevent": Moment("whenever an event is prevented"),
    "resolve_relic": Moment("whenever {who} resolve{s} {relic}", by_a_hero=True),
    "demon_removed": Moment("whenever {who} remove{s} demons from a zone", by_a_hero=True, in_a_zone=True),
    "zone_reaches_10": Moment("whenever a zone rises to 10 demons", in_a_zone=True),
    "horseman_advances": Moment("whenever a Horseman advances"),
}
RULES = {
    "ban_trait": "{who} cannot place {trait} relics",
    "lift_bans": "{who} may place relics of any trait",
    "add_trait": "{whose} placed relics all count as {trait}",
    "cancel_trait": "{whose} {trait} relics have no effect",
    "no_attack": "{who} take{s} no damage from the demons' attack",
    "removal_bonus": "{whose} {next}removal of demons takes {by} more",
    "discount": "{bought} costs {followers} less",
    "no_free_move": "{who} cannot use the free move{into}",
    "horsemen_redirect": "only {rider} moves, whichever Horseman an icon names",
    "random_purchase": "{who} buy{s} relics at random",
    "extra_sacrifice": "{who} also lose{s} a second placed relic, which gives only its own slot's effect",
    "zone_followers": "spots slay the followers stationed in their zone, or else cause corruption, "
    "and stationed followers may pay for Horsemen",
    "demons_to_tokens": "the demons beneath a figure that arrives become {pieces}",
    "figure_takes_wounds": "removing demons wounds {piece}, once no demon stands higher on the circle",
    "no_ritual": "there is no Binding Ritual",
    "full_final_hour": "the final hour is played in full, with its Hunt for Relics",
}


def _ending(who: str) -> str:
    return "" if who in ("you", "heroes") else "s"


def moment(effect: Effect, who: str) -> Moment:
    if effect.when is None:
        found = (
            Moment("at any time", by_a_hero=True) if effect.action is not None else Moment("at each Upkeep")
        )
    else:
        found = MOMENTS[effect.when]
    trait = (effect.trait or "").capitalize()
    relic = f"{'an' if trait[:1] in ('A', 'E') else 'a'} {trait} relic" if trait else "a relic"
    words = found.words.format(who=who, s=_ending(who), relic=relic)
    if effect.once:
        words = f"once an hour, {words.replace('whenever', 'when')}"
    return found._replace(words=f"this hour, {words}" if effect.until == "hour" else words)


def rule_text(effect: Effect, content: "Content", who: str) -> str:
    """A rule with no `until` lasts the hour, or as long as the omen or the scenario that it stands on."""
    whose = {"you": "your", "heroes": "heroes'"}.get(who, f"{who}'s")
    once = "next " * (effect.until == "next_use")
    text = RULES[effect.rule or ""].format(
        who=who,
        whose=whose,
        s=_ending(who),
        trait=(effect.trait or "").capitalize(),
        next=once,
        by=effect.by,
        bought=f"{'the' if once else 'each'} {once}prevention"
        if effect.of == "prevent"
        else f"{whose} {once}purchase",
        followers=counted(effect.by or 0, "follower"),
        into=f" to enter a zone {phrases.having(effect.into, content)}" if effect.into else "",
        rider=phrases.rider(content, effect.which),
        piece=phrases.piece_name(content, effect.kind or ""),
        pieces=phrases.piece_name(content, effect.kind or "", several=True),
    )
    return {
        "game": f"from now on, {text}",
        "hour": f"this hour, {text}",
        "next_use": f"this hour, {text}",
    }.get(effect.until or "", text)

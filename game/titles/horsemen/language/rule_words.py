"""English for lasting effects: when they apply, and what each rule switch does."""

from typing import NamedTuple

from game.engine.wording import counted
from game.titles.horsemen.language import condition_words, phrases
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.voice import READER, Voice

EVERYONE = "heroes"
ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}


class Moment(NamedTuple):
    words: str
    by_a_hero: bool = False
    in_a_zone: bool = False
    holds_the_condition: bool = False  # So the effect's `if` need not be told again.


# {s} ends a verb whose subject is not "you".
MOMENTS = {
    "setup": Moment("at setup"),
    "hour_start": Moment("at the start of each hour"),
    "final_event": Moment("in the final hour's Event phase"),
    "actions_start": Moment("at the start of Heroic Actions"),
    "attack": Moment("just before the demons attack"),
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
ANY_TIME = Moment("at any time", by_a_hero=True)
UPKEEP = Moment("at each Upkeep")
RULES = {
    "ban_trait": "{who} cannot place {trait} relics{span}",
    "lift_bans": "{who} may place banned relics{span}",
    "add_trait": "{whose}placed relics also count as {trait}{span}",
    "cancel_trait": "{whose}{trait} relics have no effect{span}",
    "no_attack": "{who} {are} safe from the demons' attack{span}",
    "removal_bonus": "{time} {someone} remove{s} demons{span}, {they} remove {by} more",
    "discount": "{purchase}{span} costs {followers} less",
    "no_free_move": "{who} cannot use the free move{into}{span}",
    "horsemen_redirect": "whenever any Horseman would move{span}, {rider} moves instead",
    "random_purchase": "{who} must buy relics at random{span}",
    "extra_sacrifice": "{each} must also give up one Boon or Use relic{span}, after it resolves",
    "zone_followers": "a covered spot kills a follower stationed in its zone{span}, or gives 1 corruption "
    "if none of that kind is there. Stationed followers may also pay for the Horsemen's stops",
    "demons_to_tokens": "when a figure enters a zone{span}, the demons there become {pieces}",
    "figure_takes_wounds": "removing demons in {piece}'s zone{span} wounds {piece}, "
    "once those that arrived later are gone",
    "no_ritual": "there is no Binding Ritual",
    "full_final_hour": "the final hour is played in full, with its Hunt for Relics",
}


def _ending(who: str) -> str:
    return "" if who in (READER, EVERYONE) else "s"


def _someone(voice: Voice) -> str:
    return voice.subject or (READER if voice.personal else "a hero")


def moment(effect: Effect, voice: Voice) -> Moment:
    found = MOMENTS[effect.when] if effect.when else UPKEEP if effect.action is None else ANY_TIME
    trait, who = (effect.trait or "").capitalize(), _someone(voice)
    relic = f"{'an' if trait[:1] in ('A', 'E') else 'a'} {trait} relic" if trait else "a relic"
    words = found.words.format(who=who, s=_ending(who), relic=relic)
    ordinal = ORDINALS.get(effect.if_.every_nth_hour or 0) if effect.if_ else None
    if ordinal and words.endswith("each hour"):
        found, words = found._replace(holds_the_condition=True), words.replace("each", f"every {ordinal}")
    if effect.when == "demon_removed" and effect.if_ == condition_words.CLEAR:
        found, words = found._replace(holds_the_condition=True), words.replace("demons", "the last demon")
    if effect.once:
        words = words.replace("whenever", "the first time each hour that")
        words = words.replace("at any time", "once an hour")
    if effect.until == "hour":
        return found._replace(words=f"this hour, {words}")
    return found._replace(words=words if voice.standing else f"from now on, {words}")


def rule(effect: Effect, voice: Voice) -> str:
    """A rule with no `until` lasts the hour, or as long as the omen or the scenario that it stands on."""
    for_the_hour = effect.until != "game" and not (voice.standing and effect.until is None)
    content, is_single = voice.content, effect.until == "next_use"
    who = voice.subject or (READER if voice.personal else EVERYONE)
    text = RULES[effect.rule or ""].format(
        who=who,
        each="each hero" if who == EVERYONE else who,
        someone=_someone(voice),
        whose="" if who == EVERYONE else f"{phrases.possessive(who)} ",
        they=READER if who == READER else "they",
        are="is" if _ending(who) else "are",
        s=_ending(_someone(voice)),
        span=" this hour" if for_the_hour else "",
        time="the next time" if is_single else "whenever",
        trait=(effect.trait or "").capitalize(),
        by=effect.by,
        purchase=_purchase(effect, who),
        followers=counted(effect.by or 0, "follower"),
        into=f" to enter a zone {condition_words.zones_with(effect.into, voice)}" if effect.into else "",
        rider=phrases.rider(content, effect.which),
        piece=phrases.piece_name(content, effect.kind or ""),
        pieces=phrases.piece_name(content, effect.kind or "", several=True),
    )
    return f"from now on, {text}" if effect.until == "game" and not voice.standing else text


def _purchase(effect: Effect, who: str) -> str:
    which = "the next" if effect.until == "next_use" else "each"
    return f"{which} prevention" if effect.of == "prevent" else f"{which} relic that {who} buy{_ending(who)}"

"""What a Perm, an Upkeep, an action or a rule is worth over the hours that it lasts."""

from game.titles.horsemen.language import points
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.state import Source, State

LATER_HOURS = 1.15  # The points that a lasting effect is worth each time, for each follower's worth in it.

# How often in an hour each trigger comes: for the team, or for each hero that a Perm watches.
TEAM_TRIGGERS = {"prevent": 0.4, "horseman_advances": 0.7, "zone_reaches_10": 0.05, "final_event": 0.2}
HERO_TRIGGERS = {"resolve_relic": 4.0, "acquire": 1.1, "demon_removed": 0.9}
HERO_TRIGGERS |= dict.fromkeys(("free_move", "enter_zone", "leave_zone"), 0.6)
WITH_A_TRAIT = 0.25


def hours_for(state: State, effect: Effect) -> float:
    """Of one that lasts all game. If it begins in the Event phase, it has this hour too."""
    misses_this_hour = state.phase != "events" and effect.when not in ("attack", "hour_end")
    return state.hours_left - misses_this_hour


def worth(state: State, effect: Effect, source: Source, hours: float) -> float:
    heroes = len(state.heroes)
    if effect.rule:
        bound = heroes if source.hero is None and effect.of != "prevent" else 1
        an_hour = points.RULE_POINTS.get(effect.rule, points.HINDRANCE) * (effect.by or 1)
        return LATER_HOURS * hours * bound * an_hour
    each_time = points.points(effect.body, heroes) * (points.LIKELIHOOD if effect.if_ else 1)
    if effect.action:
        each_time = max(0, each_time)  # Nobody has to take it.
    return LATER_HOURS * hours * _times_an_hour(effect, source, heroes) * each_time


def _times_an_hour(effect: Effect, source: Source, heroes: int) -> float:
    times = TEAM_TRIGGERS.get(effect.when or "", 1.0)
    if effect.when in HERO_TRIGGERS:
        times = HERO_TRIGGERS[effect.when] * (heroes if source.hero is None else 1)
    if effect.trait:
        times *= WITH_A_TRAIT
    return min(times, 1) if effect.once else times


def in_force(state: State) -> float:
    """All that heroes have set up, or events have left behind, for the hours after this one."""
    return sum(
        worth(state, each.effect, each.source, state.hours_left - 1)
        for each in state.lasting
        if each.last_hour is None and each.source.kind not in ("scenario", "omen")
    )

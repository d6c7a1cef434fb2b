"""Every scenario that the rulebook describes, and the rest of the effect language, as fixture cards."""

from tests.titles.horsemen.support import power, scenario

FORMS = ("weapon", "armor", "vessel", "scripture", "tool", "rite")


def at(when, *effects, **rest):
    return {"perm": effects, "when": when, **rest}


def beside(piece):
    return {"having": {"q": {"tokens": piece}, "min": 1}}


def piece(name, **rest):
    return {"id": name, "name": name.title(), **rest}


SLAIN = {"q": "wounds", "min": {"per": "heroes", "each": 25}}
BANS = [
    {"faces": [face], "effects": [{"rule": "ban_trait", "trait": form}]} for face, form in enumerate(FORMS, 1)
]
FLOODED = {"q": {"tokens": "flood"}, "min": 1}

SCENARIOS = {
    "bribery": scenario(
        {"rule": "random_purchase", "unless": [{"prestige": -2}]},
        victory={"q": {"team": "prestige"}, "min": {"per": "heroes", "each": 6}},
    ),
    "asmodeus": scenario(
        {"upkeep": [{"demon": {"per": "hours_played"}}]}, victory={"every_zone": {"q": "demons", "max": 5}}
    ),
    "cthulhu": scenario({"rule": "extra_sacrifice"}, victory={"every_hero": {"q": "relics_owned", "min": 6}}),
    "abbadon": scenario(
        at("hour_start", {"roll": 1, "results": BANS}), victory={"every_hero": {"q": "forms_owned", "min": 5}}
    ),
    "pazuzu": scenario(
        {"rule": "horsemen_redirect", "which": "famine"}, victory={"q": {"stop": "famine"}, "max": 3}
    ),
    "behemoth": scenario(
        at("hour_start", {"figure": "behemoth"}),
        {"rule": "figure_takes_wounds", "kind": "behemoth"},
        at("attack", {"divinity": -2, "who": beside("behemoth")}),
        at("demon_removed", {"win": True}, **{"if": SLAIN}),
        pieces=[piece("behemoth", spots=2)],
        victory=SLAIN,
    ),
    "cronus": scenario(
        at("zone_reaches_10", {"zeal": -1, "who": "all"}),
        at("hour_end", {"demon": {"fill_to": 10}, "where": "most"}, **{"if": {"every_nth_hour": 3}}),
        victory={"every_hero": {"q": "zeal", "min": 4}},
    ),
    "louhi": scenario(
        at(
            "demon_removed",
            {"may_pay": [{"wisdom": -2}], "else": [{"demon": 1, "where": "elsewhere"}]},
            **{"if": {"q": "demons", "max": 0}},
        ),
        victory={"every_zone": {"q": "demons", "max": 2}},
    ),
    "typhon": scenario(
        at("hour_start", {"figure": "storm"}),
        at("leave_zone", {"general": -2}, **{"if": {"q": {"tokens": "storm"}, "min": 1}}),
        at("attack", {"divinity": -1, "who": beside("storm")}),
        pieces=[piece("storm")],
        victory={"q": "fallen", "max": 0},
    ),
    "hades": scenario(
        at("hour_end", {"demon": {"per": "demons"}, "where": "each"}),
        victory={"q": {"stop": "death"}, "max": 2},
    ),
    "mephistopheles": scenario(
        {"rule": "zone_followers"},
        {"upkeep": [{"station": 3, "who": "all"}]},
        victory={"every_zone": {"q": "stationed", "min": 2}},
    ),
    "lilith": scenario(
        at("hour_start", {"figure": "lilith"}),
        {"rule": "demons_to_tokens", "kind": "taint"},
        at(
            "enter_zone",
            {"token": -1, "kind": "taint"},
            {"corruption": 1},
            **{"if": beside("taint")["having"]},
        ),
        {
            "action": [{"or": [[{"general": -2}], [{"spiritual": -2}]]}, {"token": -1, "kind": "taint"}],
            "if": beside("taint")["having"],
        },
        at("attack", {"divinity": -1, "who": beside("lilith")}),
        pieces=[piece("lilith", spots=1, covers=True), piece("taint", spots=1)],
        victory={"q": {"all_tokens": "taint"}, "max": 3},
    ),
    "iblis": scenario(
        at("hour_end", {"destroy": 1}), victory={"every_zone": {"q": {"tokens": "destroyed"}, "max": 5}}
    ),
    "leviathan": scenario(
        at("prevent", {"token": 1, "kind": "flood"}),
        {"rule": "no_free_move", "into": FLOODED},
        {
            "action": [{"general": -3}, {"token": -1, "kind": "flood", "where": "zone"}],
            "if": {"q": {"all_tokens": "flood"}, "min": 1},
        },
        pieces=[piece("flood")],
        victory={"not": {"q": {"count_zones": FLOODED}, "min": 2}},
    ),
}

# The powers of the heroes who are not yet in data/.
WARDEN = [
    power([{"faith": -3}, {"wisdom": 4}]),
    power([{"wisdom": -1}, {"move_demons": 2, "way": "push"}]),
    power([{"faith": -4}, {"horseman": -1, "which": "least"}], threshold=2),
    power([{"faith": -3}, {"rule": "discount", "of": "prevent", "by": 2, "until": "next_use"}], threshold=4),
    power([{"faith": -4}, {"horseman": -1, "which": "most"}], threshold=6),
    power([{"faith": -7}, {"horseman": -2}], threshold=9),
]
GAMBLER = [
    power([{"corruption": 3}, {"general": 4}]),
    power([{"corruption": 2}, {"zeal": -1}], [{"corruption": -2}]),
    power([{"faith": -1}, {"demon": {"per": "corruption", "every": 2, "each": -1}}], threshold=2),
    power([{"general": -5}, {"faith": "half_d6"}], threshold=4),
    power([{"faith": -2}, {"rule": "no_attack"}], threshold=6),
    power([{"corruption": -3}], [{"divinity": -2}, {"general": -2}], threshold=9),
]
GIVER = [
    power([{"virtue": -1}, {"reeducate": 2}]),
    power([{"zeal": -1}, {"general": 2}], [{"spiritual": -1}]),
    power([{"general": "-X"}, {"virtue": -1}], [{"general": "X"}], threshold=2),
    power(
        [{"virtue": -3}], [{"rule": "discount", "of": "acquire", "by": 2, "until": "next_use"}], threshold=4
    ),
    power([{"zeal": -1}], [{"rule": "add_trait", "trait": "flame"}], threshold=6),
    power([{"divinity": -3}, {"general": 1, "who": "all"}], threshold=9),
]

"""A batch's measures as Markdown tables, and those that are out of range as a short list."""

from tests.bench.balance.measures import ANY

TABLES = {
    "scenarios": "Wins by scenario",
    "tiers": "Wins by tier",
    "counts": "Wins by number of heroes",
    "heroes": "Wins by hero",
    "pantheons": "Wins by pantheon, in teams",
    "rituals": "Wins by ritual",
    "levels": "Wins by level",
    "variants": "Wins by variant",
    "ablations": "Wins by ablation",
    "endings": "How games end",
    "bought": "Relics bought, of Hunts on display",
    "slots": "Relics in their second slot, of placements",
    "prevented": "Events prevented, of appearances",
    "powers": "Powers used, of their hero's games",
}
CARD_TABLES = ("bought", "slots", "prevented", "powers")
FEWEST_TRIES = 15  # A measure with fewer is not called out of range.


def measures(batch, table):
    return [measure for measure in getattr(batch, table)() if measure.tries]


def report(batch, tables):
    lines = [f"{len(batch.games)} games. Unless a table says otherwise, they are the {batch.level} bots'."]
    for table in tables:
        if found := measures(batch, table):
            lines += [
                "",
                f"| {TABLES[table]} | Of | Share | 95% interval | Target | Note |",
                "|---" * 6 + "|",
            ]
            lines += map(_row, found)
    return "\n".join([*lines, "", "Out of range (! if the whole interval is):", *_misses(batch)])


def _row(measure):
    low, high = measure.interval
    cells = (measure.name, measure.tries, f"{measure.share:.0%}", f"{low:.0%} - {high:.0%}", _target(measure))
    return f"| {' | '.join(map(str, cells))} | {measure.note} |"


def _target(measure):
    if measure.target == ANY:
        return ""
    least, most = (max(0, min(1, bound)) for bound in measure.target)
    return f"{'not ' * measure.avoid}{least:.0%} - {most:.0%}{', missed' * measure.missed}"


def _misses(batch):
    for table, title in TABLES.items():
        found = measures(batch, table)
        judged = [measure for measure in found if measure.tries >= FEWEST_TRIES]
        missed = sorted((measure for measure in judged if measure.missed), key=lambda measure: measure.share)
        listed = [f"{each.name} {each.hits}/{each.tries}{'!' * each.surely_missed}" for each in missed]
        if len(judged) < len(found):
            listed.append(f"{len(found) - len(judged)} too rare to judge")
        if listed:
            yield f"- {title}: {', '.join(listed)}"

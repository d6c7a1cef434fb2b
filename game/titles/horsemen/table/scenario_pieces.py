"""What a scenario's rules make of one kind of its pieces, which decides how the table shows it."""

from game.titles.horsemen.language.effects import every_effect
from game.titles.horsemen.view import TableView


def is_figure(view: TableView, kind: str) -> bool:
    """There is one of it, which moves about."""
    return any(hook.figure == kind for hook in every_effect(view.scenario_card.hooks))


def takes_wounds(view: TableView, kind: str) -> bool:
    return any((hook.rule, hook.kind) == ("figure_takes_wounds", kind) for hook in view.scenario_card.hooks)

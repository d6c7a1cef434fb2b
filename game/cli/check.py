"""`endtimes check`: load the data as a game would, and count what is there."""

import json
from argparse import Namespace

from game.engine.data.packs import load_content, load_manual, load_tutorial, open_pack, read_pack, title_of
from game.engine.record import Pack
from game.engine.title import Title
from game.titles import TITLES, find_title


def run(arguments: Namespace) -> None:
    titles = [title_of(read_pack(arguments.pack), find_title)] if arguments.pack else TITLES.values()
    counts = {title.id: _count(title, open_pack(arguments.pack, title)) for title in titles}
    if arguments.json:
        print(json.dumps(counts, indent=2))
        return
    for title_id, components in counts.items():
        found = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in components.items())
        print(f"{title_id}: ok ({found})")


def _count(title: Title, pack: Pack | None) -> dict[str, int]:
    components = title.rules.count_components(load_content(title, pack))
    pages = load_manual(title, pack).pages
    chapters = load_tutorial(title, pack).chapters
    return components | {"rules_pages": len(pages), "tutorials": len(chapters)}

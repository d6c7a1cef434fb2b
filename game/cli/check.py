"""`endtimes check`: load the data as a game would, and count what is there."""

import json
from argparse import Namespace

from game.engine.data.packs import load_content, load_manual, read_pack, wrong_title
from game.engine.errors import ChoiceError
from game.engine.record import Pack
from game.engine.title import Title
from game.titles import TITLES, find_title


def run(arguments: Namespace) -> None:
    pack = read_pack(arguments.pack) if arguments.pack else None
    titles = [_title_of(pack)] if pack else TITLES.values()
    counts = {title.id: _count(title, pack) for title in titles}
    if arguments.json:
        print(json.dumps(counts, indent=2))
        return
    for title_id, components in counts.items():
        found = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in components.items())
        print(f"{title_id}: ok ({found})")


def _title_of(pack: Pack) -> Title:
    try:
        return find_title(pack.title)
    except ChoiceError as error:
        raise wrong_title(pack.folder, str(error).removesuffix(".")) from None


def _count(title: Title, pack: Pack | None) -> dict[str, int]:
    components = title.rules.count_components(load_content(title, pack))
    return components | {"rules_pages": len(load_manual(title, pack).pages)}

"""`endtimes pack`: write a title's data to a new folder, as a pack to edit."""

from argparse import Namespace

from game.engine.data.new_pack import write_pack
from game.titles import find_title


def run(arguments: Namespace) -> None:
    title = find_title(arguments.title)
    written = write_pack(title, arguments.folder)
    print(f"Wrote a pack of {title.name}: {', '.join(path.name for path in written)}.")
    print("Edit its files, try them with `endtimes check DIR`, and play with `--pack DIR`.")

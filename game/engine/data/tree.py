"""A YAML file as a tree of text with line numbers.

Scalars stay text until a schema says what they are, so `no` can be a name and `010` is ten.
"""

import codecs
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import msgspec
import yaml

from game.engine import files
from game.engine.errors import DataError

MAX_MEGABYTES = 4
MAX_NODES = 1_000_000
TOO_DEEP = f"this is nested more than {files.MAX_DEPTH} levels deep"
MERGE_KEY = "<<"
NULLS = ("", "~", "null", "Null", "NULL")
STANDARD_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
TAGGED = (yaml.ScalarEvent, yaml.CollectionStartEvent)
PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Node(msgspec.Struct, gc=False):  # A tree has no cycles, and the collector would walk a million.
    value: "str | list[Node] | dict[str, Node] | None"
    line: int
    size: int = 1  # Nodes and levels from here down, with aliases expanded.
    depth: int = 0
    key_lines: dict[str, int] | None = None


class Misread(Exception):
    """A mistake on a line of a file, in a field if one is known."""

    def __init__(self, message: str, line: int, field: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.field = field

    def in_file(self, path: Path) -> DataError:
        field = f", {self.field}" if self.field else ""
        return DataError(f"{path}, line {self.line}{field}: {self}.")


def read_tree(path: Path) -> Node:
    try:
        text = _decode(files.read_limited(path, MAX_MEGABYTES))
    except OSError as error:
        raise DataError(f"{path} could not be read: {files.reason(error)}.") from None
    except UnicodeError:
        raise DataError(f"{path} is not text. Save it as UTF-8.") from None
    try:
        return parse_tree(text)
    except Misread as misread:
        raise misread.in_file(path) from None


def parse_tree(text: str) -> Node:
    try:
        return _Builder(iter(PARSER(text).get_event, None)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise Misread("there is a control character here", line) from None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")  # What Windows calls ANSI.
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Text copied from a web page is full of them.
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> Misread:
    line = error.problem_mark.line if error.problem_mark else 0
    source = "".join(text.split("\n")[line : line + 1])
    if "\t" in source[: len(source) - len(source.lstrip())]:
        return Misread("a tab indents this line; YAML needs spaces", line + 1)
    if source.startswith("```"):
        return Misread("this ``` line is Markdown, not YAML; delete it", line + 1)
    if "nesting depth" in (error.problem or ""):  # The parser reads ahead, and has a limit of its own.
        return Misread(TOO_DEEP, line + 1)
    begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    return Misread(f"this is not valid YAML: {error.problem}{begun}", line + 1)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    """Builds the tree from parser events, and stops as soon as a limit is passed."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._nodes = 0

    def document(self) -> Node:
        root = Node(None, line=1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, level=0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    raise Misread("a second document starts here; a file holds one", node.line)
        return root

    def _node(self, event: yaml.Event, level: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, level)
        assert isinstance(event, TAGGED)
        if event.tag and event.tag not in STANDARD_TAGS:
            raise Misread(f"tags such as {event.tag} are not allowed", _line(event))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, level, event)
            node = Node(None if not event.style and event.value in NULLS else event.value, _line(event))
        else:
            node = self._collection(event, level)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: yaml.AliasEvent, level: int) -> Node:
        node = self._anchors.get(event.anchor or "")
        if node is None:
            raise Misread(f"*{event.anchor} has no finished anchor above it", _line(event))
        self._count(node.size, level + node.depth, event)
        return node

    def _collection(self, start: yaml.Event, level: int) -> Node:
        before = self._nodes
        self._count(1, level + 1, start)
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, level + 1))
        if not children:  # Nothing is denser than a run of these, so they take a short cut.
            return Node({} if isinstance(start, yaml.MappingStartEvent) else [], _line(start), depth=1)
        depth = 1 + max([child.depth for child in children])
        node = Node(children, _line(start), self._nodes - before, depth)
        if isinstance(start, yaml.MappingStartEvent):
            node.value, node.key_lines = _pair_up(children)
        return node

    def _count(self, nodes: int, depth: int, event: yaml.Event) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            raise Misread(f"the file holds more than {MAX_NODES:,} values, aliases counted", _line(event))
        if depth > files.MAX_DEPTH:
            raise Misread(TOO_DEEP, _line(event))


def _pair_up(children: list[Node]) -> tuple[dict[str, Node], dict[str, int]]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    lines: dict[str, int] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Misread("a key must be a word", key.line)
        if key.value == MERGE_KEY:
            _merge_into(merged, value)
        elif key.value in own:
            raise Misread(f"this key is repeated from line {lines[key.value]}", key.line, key.value)
        else:
            own[key.value] = value
            lines[key.value] = key.line
    return merged | own, lines


def _merge_into(merged: dict[str, Node], source: Node) -> None:
    """Add what `<<` brings in. Of several sources, the first wins."""
    for part in source.value if isinstance(source.value, list) else [source]:
        if not isinstance(part.value, dict):
            raise Misread(f"{MERGE_KEY} can only bring in keys and values", source.line)
        for key, value in part.value.items():
            merged.setdefault(key, value)

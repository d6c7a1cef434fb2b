"""Views, logs and results as JSON-ready dicts and lists."""

from typing import Any

import msgspec

from game.engine.moves import Move


def to_plain(value: object) -> Any:
    """A move becomes its notation, an event gains its tag, and a view leaves out its content."""
    if isinstance(value, Move):
        return str(value)
    if isinstance(value, msgspec.Struct):
        return to_plain(_tag(value) | without_content(value))
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return [to_plain(item) for item in sorted(value)]
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    return msgspec.to_builtins(value)


def without_content(record: Any) -> dict[str, Any]:
    fields = msgspec.structs.asdict(record)
    fields.pop("content", None)
    return fields


def _tag(record: msgspec.Struct) -> dict[str, Any]:
    config = record.__struct_config__
    return {} if config.tag_field is None else {config.tag_field: config.tag}

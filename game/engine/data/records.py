"""A YAML tree as typed, frozen records. The schema decides what each piece of text means."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from msgspec import inspect as types

from game.engine.data.tree import Misread, Node, read_tree
from game.engine.errors import LONGEST_QUOTE, DataError, FieldPath, Flaw

T = TypeVar("T")

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")
NUMBER = re.compile(r"[+-]?([0-9]{1,18}\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")


def read_record(path: Path, kind: type[T]) -> T:
    try:
        record: T = _shape(read_tree(path), types.type_info(kind), ())
    except Misread as misread:
        raise misread.in_file(path) from None
    return record


def locate(path: Path, flaw: Flaw, field: FieldPath) -> DataError:
    """Place a flaw that only showed once several files were put together."""
    return _misread(str(flaw), _descend(read_tree(path), field), field).in_file(path)


def guess_value(node: Node) -> Any:
    """Plain data where there is no schema: whole numbers, true and false are themselves."""
    if isinstance(node.value, list):
        return [guess_value(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: guess_value(item) for key, item in node.value.items()}
    if node.value is None:
        return None
    if number := WHOLE_NUMBER.fullmatch(node.value):
        return int(number[1])
    return TRUTHS.get(node.value.lower(), node.value)


def _shape(node: Node, schema: types.Type, path: FieldPath) -> Any:
    match schema:
        case types.AnyType():
            return guess_value(node)
        case types.UnionType():
            return _one_of(node, schema, path)
        case types.StructType():
            return _record(node, schema, path)
        case types.VarTupleType() | types.TupleType():
            return _items(node, schema, path)
        case types.DictType():
            return _mapping(node, schema, path)
    if node.value is None:
        raise _misread("this has no value (one that starts with # needs quotes)", node, path)
    if not isinstance(node.value, str):
        raise _misread("expected a single value here", node, path)
    try:
        return _scalar(node.value.strip(), schema)
    except Flaw as flaw:
        raise _misread(f"{flaw}, not {node.value[:LONGEST_QUOTE]!r}", node, path) from None


def _one_of(node: Node, schema: types.UnionType, path: FieldPath) -> Any:
    """The first member that fits, trying only those of the node's own shape if there are any."""
    if node.value is None and schema.includes_none:
        return None
    members = [member for member in schema.types if not isinstance(member, types.NoneType)]
    same_shape = [member for member in members if isinstance(node.value, _written_as(member))]
    *first, last = same_shape or members
    for member in first:
        try:
            return _shape(node, member, path)
        except Misread:
            continue
    return _shape(node, last, path)


def _written_as(schema: types.Type) -> type:
    if isinstance(schema, types.StructType | types.DictType):
        return dict
    return list if isinstance(schema, types.VarTupleType | types.TupleType) else str


def _record(node: Node, schema: types.StructType, path: FieldPath) -> Any:
    fields = {field.encode_name: field for field in schema.fields if not _is_internal(field)}
    values: dict[str, Any] = {}
    for key, child in _keys(node, path).items():
        field = fields.get(_folded(key))
        if field is None or field.name in values:
            problem = "this key is repeated" if field else f"unknown key; {_suggest(key, fields)}"
            raise Misread(problem, (node.key_lines or {}).get(key, child.line), _dotted((*path, key)))
        values[field.name] = _shape(child, field.type, (*path, field.encode_name))
    for field in schema.fields:
        if field.required and field.name not in values:
            raise _misread("this key is missing", node, (*path, field.encode_name))
    try:
        return schema.cls(**values)
    except Flaw as flaw:
        raise _misread(str(flaw), _descend(node, flaw.path), (*path, *flaw.path)) from None


def _is_internal(field: types.Field) -> bool:
    return isinstance(field.type, types.Metadata) and "internal" in (field.type.extra or {})


def _mapping(node: Node, schema: types.DictType, path: FieldPath) -> dict[Any, Any]:
    shaped = {}
    for text, child in _keys(node, path).items():
        key = _shape(Node(text, child.line), schema.key_type, (*path, text))
        if key in shaped:
            raise _misread("this key is repeated", child, (*path, text))
        shaped[key] = _shape(child, schema.value_type, (*path, text))
    return shaped


def _keys(node: Node, path: FieldPath) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise _misread("expected keys and values here", node, path)
    return node.value


def _items(node: Node, schema: types.VarTupleType | types.TupleType, path: FieldPath) -> tuple[Any, ...]:
    if not isinstance(node.value, list):
        raise _misread("expected a list here", node, path)
    count = len(node.value)
    least: int | None
    most: int | None
    if isinstance(schema, types.TupleType):
        kinds, least, most = schema.item_types, len(schema.item_types), len(schema.item_types)
    else:
        kinds, least, most = (schema.item_type,) * count, schema.min_length, schema.max_length
    if not _within(count, least, most):
        raise _misread(f"expected a list of {_range(least, most)} items, not {count}", node, path)
    return tuple(_shape(item, kinds[index], (*path, index)) for index, item in enumerate(node.value))


def _scalar(text: str, schema: types.Type) -> Any:
    match schema:
        case types.Metadata(extra={"tidy": tidy, "expected": expected}):
            try:
                return _scalar(tidy(text), schema.type)
            except Flaw:
                raise Flaw(f"expected {expected}") from None
        case types.StrType():
            return _text(text, schema)
        case types.IntType() | types.FloatType():
            return _number(text, schema)
        case types.BoolType():
            return _choice(text, TRUTHS)
        case types.LiteralType():
            return _choice(text, {_folded(str(value)): value for value in schema.values})
    raise TypeError(f"YAML cannot hold {schema}")


def _text(text: str, schema: types.StrType) -> str:
    if not _within(len(text), schema.min_length, schema.max_length):
        raise Flaw(f"expected {_range(schema.min_length, schema.max_length)} characters")
    if "\0" in text or (schema.pattern and not re.search(schema.pattern, text)):
        raise Flaw("expected plain text")
    return text


def _number(text: str, schema: types.IntType | types.FloatType) -> float:
    value: float
    if isinstance(schema, types.FloatType) and NUMBER.fullmatch(text):
        value = float(text)
    elif whole := WHOLE_NUMBER.fullmatch(text):
        value = int(whole[1])
    else:
        raise Flaw("expected a whole number" if isinstance(schema, types.IntType) else "expected a number")
    if not _within(value, schema.ge, schema.le):
        raise Flaw(f"expected {_range(schema.ge, schema.le)}")
    return value


def _choice(text: str, choices: dict[str, Any]) -> Any:
    if _folded(text) not in choices:
        raise Flaw(f"expected one of {', '.join(choices)}")
    return choices[_folded(text)]


def _within(value: float, least: float | None, most: float | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)


def _range(least: float | None, most: float | None) -> str:
    if least is None:
        return f"at most {most}"
    if most is None:
        return f"at least {least}"
    return str(least) if least == most else f"{least} to {most}"


def _folded(word: str) -> str:
    """`Leftover Penalty` and `leftover-penalty` both mean `leftover_penalty`."""
    return re.sub(r"[\s-]+", "_", word.strip().casefold())


def _suggest(key: str, valid: Iterable[str]) -> str:
    close = difflib.get_close_matches(_folded(key)[:LONGEST_QUOTE], valid, n=1)
    return f"the nearest is {close[0]!r}" if close else f"the keys here are {', '.join(valid)}"


def _descend(node: Node, path: FieldPath) -> Node:
    """The node at the end of a path, or the last one on the way that the file spells out."""
    for part in path:
        if isinstance(node.value, list) and isinstance(part, int):
            node = node.value[part]
        elif isinstance(node.value, dict):
            node = next((child for key, child in node.value.items() if _folded(key) == part), node)
    return node


def _dotted(path: FieldPath) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:LONGEST_QUOTE]}" for part in path)
    return " ".join("".join(parts).removeprefix(".").split())


def _misread(message: str, node: Node, path: FieldPath) -> Misread:
    return Misread(message, node.line, _dotted(path))

"""Hypothesis strategies that spoil sound input, as a slip of the hand or a bad disk would."""

import contextlib
import copy
import signal

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ODD_NUMBERS = [-1, 0, 1, 2, 7, 99, 10**17, 10**30, 0.5]
ODD_VALUES = [None, True, *ODD_NUMBERS, "", " ", "é", "x" * 700, [], [[]], {}, {"a": 1}]
ODD_BYTES = [b"", b"\0", b"\xff", b"\t", b"\n", b"  ", b"- ", b": ", b"&a ", b"*a", b"<<: ", b"!", b"1", b"-"]
PUNCTUATION = [bytes([byte]) for byte in b"[]{},\"'#\\"]
MOST_FAULTS = 2
LONGEST_CUT = 12
HANG_SECONDS = 30


def examples(count):
    """The same examples on every run, with no clock and nothing kept on disk."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class Hang(BaseException):
    """No `except Exception` can swallow it, and Hypothesis does not run the example again."""


@contextlib.contextmanager
def no_hang(what):
    """It counts CPU time, so a busy machine does not trip it."""

    def give_up(*_):
        raise Hang(f"still at work after {HANG_SECONDS} seconds on {what!r}")

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def spoilt_file(sound, load, dump):
    """Spoilt in its values more often than in its bytes, since few of the latter get past the parser."""
    in_values = spoilt_data(load(sound)).map(lambda data: dump(data).encode())
    return st.sampled_from([in_values, in_values, spoilt_bytes(sound)]).flatmap(lambda strategy: strategy)


@st.composite
def spoilt_data(draw, sound):
    """Plain data with a value or two dropped, repeated, made odd or taken from elsewhere in it."""
    rng = draw(st.randoms(use_true_random=True))  # Seeded by Hypothesis, and even where it favours the first.
    data = copy.deepcopy(sound)
    for _ in range(rng.randint(1, MOST_FAULTS)):
        places = _places(data)
        parent, key = _pick_place(data, rng)
        alike = [holder[at] for holder, at in places if type(holder[at]) is type(parent[key])]
        fault = rng.choice(["drop", "repeat", "odd", "alike", "alike"])
        if fault == "drop":
            del parent[key]
        elif fault == "repeat" and isinstance(parent, list):
            parent.insert(key, copy.deepcopy(parent[key]))
        else:
            parent[key] = copy.deepcopy(rng.choice(ODD_VALUES if fault == "odd" else alike))
        if not data:
            break
    return data


@st.composite
def spoilt_bytes(draw, sound):
    rng = draw(st.randoms(use_true_random=True))
    start = rng.randrange(len(sound))
    end = start + rng.choice([0, 1, rng.randint(0, LONGEST_CUT)])
    return sound[:start] + rng.choice(ODD_BYTES + PUNCTUATION) + sound[end:]


def _keys(data):
    if isinstance(data, dict):
        return list(data)
    return range(len(data)) if isinstance(data, list) else []


def _places(data):
    """Every container in the data, with each of its keys."""
    places = []

    def visit(container):
        for key in _keys(container):
            places.append((container, key))
            if isinstance(container[key], dict | list):
                visit(container[key])

    visit(data)
    return places


def _pick_place(data, rng):
    """A part is as likely as any other, so that a long log does not draw every fault."""
    part = rng.choice([key for key in _keys(data) if _keys(data[key])] or _keys(data))
    top_level = [(data, key) for key in _keys(data)]
    return rng.choice(_places(data[part]) + top_level)

"""Input past the limits, or built to be costly within them, is refused in five seconds and 500 MB."""

import sys

import pytest

from game.engine.files import MEGABYTE
from tests.packs import write_pack
from tests.processes import python_output

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")

MOST_SECONDS = 5
MOST_MEGABYTES = 500
STAMP = b'{"app": "endtimes", "format": 1, "log": '

MEASURE = """
import re, time, game
try:
    game.{call}
except (game.DataError, game.SaveError) as error:
    peak = re.search(r"VmHWM:\\s*(\\d+) kB", open("/proc/self/status").read())
    print(time.process_time(), int(peak[1]) / 1024, str(error)[-200:])
"""


def filled(megabytes, start, unit, end=b""):
    return start + unit * ((megabytes * MEGABYTE - len(start) - len(end)) // len(unit)) + end


def doubling(line, levels=60):
    lines = [line.format(level=level, below=level - 1) for level in range(1, levels)]
    return "\n".join(["k0: &a0 {x: 1}", *lines]).encode()


def quick(*case):
    return pytest.param(*case[1:], id=case[0])


def long(*case):
    return pytest.param(*case[1:], id=case[0], marks=pytest.mark.soak)


YAML = [
    quick("aliases", lambda: doubling("k{level}: &a{level} [*a{below}, *a{below}]"), "1,000,000 values"),
    long(
        "merges", lambda: doubling("k{level}: &a{level} {{<<: [*a{below}, *a{below}]}}"), "1,000,000 values"
    ),
    long("large", lambda: filled(64, b"", b"#"), "limit of 4 MB"),
    long("deep", lambda: filled(4, b"", b"["), "64 levels"),
    long("deep keys", lambda: filled(4, b"", b"? "), "64 levels"),
    long("many values", lambda: filled(4, b"[", b"0,", b"0]"), "1,000,000 values"),
    long("many lists", lambda: filled(4, b"[", b"[],", b"0]"), "1,000,000 values"),
    long("many mappings", lambda: filled(4, b"[", b"{},", b"0]"), "1,000,000 values"),
    long("many keys", lambda: filled(4, b"[", b"{a},", b"0]"), "1,000,000 values"),
    long("a long key", lambda: filled(4, b"? ", b"x", b"\n: 1"), "unknown key"),
    long("a long number", lambda: filled(4, b"rounds: ", b"9"), "a whole number"),
]
SAVES = [
    quick("deep", lambda: filled(16, STAMP, b"["), "64 levels"),
    long("large", lambda: filled(64, STAMP, b" "), "limit of 16 MB"),
    long(
        "deep at its end", lambda: filled(16, STAMP + b"[", b"[],", b"[" * 70 + b"]" * 71 + b"}"), "64 levels"
    ),
    long("many lists", lambda: filled(16, STAMP + b"[", b"[],", b"0]}"), "damaged"),
    long("many mappings", lambda: filled(16, STAMP + b"[", b'{"":{}},', b"0]}"), "damaged"),
    long("many keys", lambda: filled(12, STAMP + b"[", b'{"":{"":{"":0}}},  ', b"0]}"), "damaged"),
    long("many strings", lambda: filled(16, STAMP + b"[", b'"",0,', b"0]}"), "damaged"),
    long("a long number", lambda: filled(16, STAMP, b"9", b"}"), "damaged"),
]


def assert_refused_cheaply(call, words):
    seconds, megabytes, message = python_output(MEASURE.format(call=call)).split(maxsplit=2)
    print(f"{float(seconds):.2f} s, {float(megabytes):.0f} MB")
    assert words in message
    assert float(seconds) < MOST_SECONDS and float(megabytes) < MOST_MEGABYTES


@pytest.mark.parametrize(("make", "words"), YAML)
def test_yaml(tmp_path, make, words):
    write_pack(tmp_path, {"deals.yaml": make()})
    assert_refused_cheaply(f"new_match('apocalypse', pack={str(tmp_path)!r})", words)


@pytest.mark.parametrize(("make", "words"), SAVES)
def test_save(tmp_path, make, words):
    (path := tmp_path / "game.json").write_bytes(make())
    assert_refused_cheaply(f"load_match({str(path)!r})", words)

"""Between games, what the last one used goes back to the system."""

import ctypes
import gc
import sys

from game.ui import typeset


def hand_back() -> None:
    typeset.font.cache_clear()  # An open font keeps every glyph that it has drawn.
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # Pictures of many sizes leave holes in the heap, which glibc keeps unless it is asked.

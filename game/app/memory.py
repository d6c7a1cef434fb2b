"""Between games, what the last one used goes back to the system."""

import ctypes
import gc
import sys


def hand_back() -> None:
    """Pictures of many sizes leave holes in the heap, which glibc keeps unless it is asked."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

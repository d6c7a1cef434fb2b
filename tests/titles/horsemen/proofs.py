"""A proof-reader for the type that is painted into cards and rows of icons, which no label records."""

from game.titles.horsemen.table.painters import inscription
from game.ui import theme, typeset
from game.ui.cache import ART_CACHE


def proofread(monkeypatch, canvas):
    """Returns a set, which gathers whatever is cut short or set too small from now on."""
    faults, smallest = set(), round(theme.SMALLEST_TEXT * canvas.scale)
    inscribed, fit, lettering = inscription.inscribed, typeset.fit, typeset.lettering

    def read_icons(row, ink, pixels, width=typeset.UNBOUNDED, most=1):
        art = inscribed(row, ink, pixels, width, most)
        if art.width > width or inscription.lines_needed(row, ink, pixels, width) > most:
            faults.add("cut: " + " ".join(glyph.text + glyph.icon for glyph in row))
        return art

    def read_name(text, *room):
        fitted = fit(text, *room)
        if fitted.cut:
            faults.add(f"cut: {text}")
        return fitted

    def read_size(text, face, pixels, colour):
        if pixels < smallest:
            faults.add(f"small: {text}")
        return lettering(text, face, pixels, colour)

    monkeypatch.setattr(inscription, "inscribed", read_icons)
    monkeypatch.setattr(typeset, "fit", read_name)
    monkeypatch.setattr(typeset, "lettering", read_size)
    ART_CACHE.reset((0, 0))  # A picture that was remembered would go unread.
    ART_CACHE.reset(canvas.size)
    return faults

"""Choose the pack to play with, or begin one of your own."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.scenes import chrome
from game.app.scenes.dialogs import Dialog
from game.app.scenes.paging import Pager
from game.app.storage import file_manager, packs
from game.app.storage.packs import Offer
from game.engine import files
from game.engine.errors import DataError
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

WIDTH = 1320
PER_PAGE = 4
ROWS = (118, 134)
NAME_HEIGHT = 42
ICON_SIZE = 44
FACTS_WIDTHS = (270, 300)
PAGER_SIZE = (240, 52)
HELP_HEIGHTS = (64, 124)
ABOUT = "A pack changes a game's cards, map or numbers. It is a folder of text files, kept in {folder}"


def draw_pack_button(canvas: Canvas, rect: FRect, offer: Offer, press: widgets.Press) -> None:
    """On the setup screen: names the pack in use, and opens the chooser."""
    target = Target("pack", rect, press, "Play with other cards or another map, or make your own")
    widgets.button(canvas, target, "", finish=theme.CHOSEN if offer.pack else theme.BUTTON)
    room = inset(rect, SPACE, 0)
    icon = cut_left(room, widgets.ICON_SIZE, GAP)
    canvas.icon("package_variant", icon.center, widgets.ICON_SIZE, theme.GOLD)
    cut_left(room, canvas.text("Pack", theme.LABEL.inked(theme.MUTED), room), GAP)
    arrow = cut_right(room, widgets.ICON_SIZE, GAP)
    canvas.icon("chevron_right", arrow.center, widgets.ICON_SIZE, theme.MUTED)
    canvas.text(offer.name, theme.LABEL, room)


class PackChooser(Dialog):
    def __init__(self, app: App, title: Title, chosen: str, choose: Callable[[Offer], None]) -> None:
        super().__init__(app.stack)
        self.app = app
        self._title = title
        self._chosen = chosen
        self._choose = choose
        self._pager = Pager(PER_PAGE)
        self._look()

    def _look(self, wanted: str | None = None) -> None:
        """List the folders afresh, and turn to the wanted pack's page once it is found."""
        self._offers = [packs.standard(self._title)]
        self._unread = list(packs.folders(self.app.home).items())
        self._wanted = self._chosen if wanted is None else wanted

    def update(self, seconds: float) -> bool:
        """One pack a frame, so that a large collection does not freeze the window."""
        if not self._unread:
            return False
        if offer := packs.examine(self._title, *self._unread.pop(0)):
            self._offers.append(offer)
            if offer.key == self._wanted:
                self._pager.page = (len(self._offers) - 1) // PER_PAGE
                self.focus.reset(("pack", offer.key))
        return True

    def draw(self, canvas: Canvas) -> None:
        row = canvas.between(*ROWS)
        height = PER_PAGE * (row + GAP) + canvas.between(*HELP_HEIGHTS) + SPACE + GAP + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, f"Packs for {self._title.name}", WIDTH, height)
        shown = self._pager.shown(self._offers)
        for offer in shown:
            self._draw_offer(canvas, cut_top(room, row, GAP), offer)
        for _ in range(PER_PAGE - len(shown)):
            canvas.slab(cut_top(room, row, GAP), theme.WELL)
        self._draw_buttons(canvas, cut_bottom(room, theme.BUTTON_HEIGHT, SPACE))
        cut_top(room, GAP)
        if self._pager.pages(len(self._offers)) > 1:
            pager = box(cut_right(room, PAGER_SIZE[0], SPACE).center, *PAGER_SIZE)
            self._pager.draw(canvas, pager, len(self._offers))
        canvas.paragraph(ABOUT.format(folder=self.app.home.packs), theme.SMALL.inked(theme.MUTED), room)

    def _draw_offer(self, canvas: Canvas, row: FRect, offer: Offer) -> None:
        chosen = offer.key == self._chosen and not offer.problem
        take = partial(self._take, offer)
        target = Target(("pack", offer.key), row, take, refusal=offer.problem, choice=True)
        widgets.button(canvas, target, "", finish=theme.CHOSEN if chosen else theme.BUTTON)
        room = inset(row, SPACE, GAP / 2)
        if offer.problem:
            icon, ink = "alert", theme.EMBER
        else:
            icon, ink = ("check_circle" if chosen else "package_variant_closed"), theme.GOLD
        canvas.icon(icon, cut_left(room, ICON_SIZE, SPACE).center, ICON_SIZE, ink)
        if not offer.problem:
            facts = cut_right(room, canvas.between(*FACTS_WIDTHS), SPACE)
            counts = chrome.player_counts(self._title.counts(offer.pack))
            widgets.captioned(canvas, facts, counts, theme.LABEL, _origin(offer), "right")
        words, style = _words(offer), theme.SMALL.inked(ink if offer.problem else theme.PARCHMENT)
        needed = NAME_HEIGHT + canvas.measure(words, style, room.width)[1]
        room = box(room.center, room.width, min(room.height, needed))
        canvas.text(offer.name, theme.HEADING.inked(theme.PARCHMENT), cut_top(room, NAME_HEIGHT))
        canvas.paragraph(words, style, room)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        buttons: list[tuple[str, str, widgets.Press, str]] = [
            ("Back", "arrow_left", self.close, ""),
            ("Make a pack", "plus", self._make, "Copy the standard game's files, for you to edit"),
            ("Open the folder", "folder_open", self._open_folder, "Edit your packs, or add someone else's"),
            ("Look again", "refresh", self._look, "Read the folder again, after you have changed it"),
        ]
        for (label, icon, press, tip), cell in zip(buttons, columns(row, len(buttons), SPACE), strict=True):
            widgets.button(canvas, Target(label, cell, press, tip), label, icon)

    def _take(self, offer: Offer) -> None:
        self.close()
        self._choose(offer)

    def _make(self) -> None:
        try:
            folder = packs.make(self.app.home, self._title)
        except DataError as error:
            self.app.overlays.notify(str(error))
            return
        self.app.overlays.notify(f"{folder.name} is ready. Open the folder to edit its files.")
        self._look(packs.OWN + folder.name)

    def _open_folder(self) -> None:
        try:
            file_manager.show(self.app.home.packs)
        except OSError as error:
            self.app.overlays.notify(f"The folder could not be opened: {files.reason(error)}.")


def _origin(offer: Offer) -> str:
    return "In your folder" if offer.key.startswith(packs.OWN) else "Comes with End Times"


def _words(offer: Offer) -> str:
    if offer.problem:
        return offer.problem
    if offer.pack is None:
        return "The usual components, with nothing changed."
    return offer.pack.description or "Its pack.yaml gives no description."

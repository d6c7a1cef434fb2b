"""The catalog: every title that plays, in the library's order."""

from game.engine.errors import unknown
from game.engine.title import Title
from game.titles import apocalypse, apophis, darien, devastation, horsemen

TITLES = {
    title.id: title
    for title in (apocalypse.TITLE, apophis.TITLE, devastation.TITLE, darien.TITLE, horsemen.TITLE)
}


def find_title(title_id: str) -> Title:
    if not isinstance(title_id, str) or title_id not in TITLES:
        raise unknown("title", title_id, TITLES)
    return TITLES[title_id]

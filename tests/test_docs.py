"""The manual's links lead somewhere, and each title's page fits its code."""

import re

import pytest

import game
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


@pytest.mark.parametrize("title_id", game.catalog())
def test_a_titles_page_names_every_option_and_its_position_can_be_played(title_id):
    text = (ROOT / "docs" / f"{title_id}.md").read_text(encoding="utf-8")
    assert [name for name in game.catalog()[title_id].defaults if f"`{name}`" not in text] == []
    names = {"game": game}
    exec(re.search(r"```python\n(.*?)```", text, re.S)[1], names)
    assert names["match"].legal_moves()

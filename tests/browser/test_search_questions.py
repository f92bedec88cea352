"""Nine in ten questions of search_questions.yml have a right place in the first three hits."""

import re
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.slow

QUESTIONS = yaml.safe_load(Path(__file__).with_name("search_questions.yml").read_bytes())
FIRST_HITS = "question => SearchRanking.search(question).hits.slice(0, 3)"


def page_of(entry):
    """Name a page as the labels do: a chapter by its number, and an appendix by its letter."""
    return re.split(r"[-.]", entry["url"].rpartition("/")[2])[0]


def places_of(entry):
    heading = re.sub(r"^[\dAB]+\.[\d.]* ", "", entry["title"])
    return {page_of(entry), f"{page_of(entry)}: {heading}", f"*: {heading}"}


@pytest.fixture
def entries(page, site_url):
    page.goto(f"{site_url}search.html")
    return page.evaluate("SEARCH_INDEX.entries.map(({ url, title }) => ({ url, title }))")


def test_each_label_names_a_heading_unless_its_page_is_left_out(entries):
    pages, places = set(map(page_of, entries)), set().union(*map(places_of, entries))
    labels = {label for of_question in QUESTIONS.values() for label in of_question}
    assert {label for label in labels - places if label.partition(":")[0] in pages} == set()


def test_nine_in_ten_questions_are_answered(entries, page, record_property):
    places = set().union(*map(places_of, entries))
    answerable = {question: labels for question, labels in QUESTIONS.items() if places & {*labels}}
    missed = []
    for question, labels in answerable.items():
        if not any(places_of(hit) & {*labels} for hit in page.evaluate(FIRST_HITS, question)):
            missed.append(question)
    record_property("answered", f"{len(answerable) - len(missed)} of {len(answerable)}")
    record_property("not_in_the_book", len(QUESTIONS) - len(answerable))
    assert answerable
    assert len(missed) <= len(answerable) / 10, missed

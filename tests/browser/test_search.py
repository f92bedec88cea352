"""Search, as it is typed: questions, any grammatical form, slips, and no diacritics."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def titles(page, address, query):
    page.goto(f"{address}search.html?q={query}")
    return page.locator("#search-hits a").all_inner_texts()


@pytest.fixture(scope="module")
def ranked(browser, site_url):
    """Return the titles of a query's hits, without loading the page again for each."""
    with browser.new_page() as page:
        page.goto(f"{site_url}search.html", timeout=0)
        script = "query => SearchRanking.search(query).hits.map(hit => hit.title)"
        yield lambda query: page.evaluate(script, query)


@pytest.mark.parametrize(
    ("query", "term"),
    [
        ("czulosc", "czułość"),
        ("CZUŁOŚCIAMI", "czułość"),
        ("macierzach pomylek", "macierz pomyłek"),
        ("zbiorze testowym", "zbiór testowy"),
        ("entropii krzyzowej", "entropia krzyżowa"),
        ("kalibratorom", "kalibrator"),
        ("przeucz", "przeuczenie"),
        ("specificity", "swoistość"),
    ],
)
def test_a_term_is_among_the_first_hits(query, term, ranked):
    assert term in ranked(query)[:5]


@pytest.mark.parametrize(
    ("query", "term"),
    [
        ("niezbalansowane klasy", "nierównowaga klas"),
        ("klas niezbalansowanych", "nierównowaga klas"),
        ("nierównowaga klas", "nierównowaga klas"),
        ("logloss", "log-loss"),
        ("log loss", "log-loss"),
        ("macierz błędów", "macierz pomyłek"),
        ("recall", "czułość"),
        ("precision", "precyzja"),
        ("accuracy", "trafność"),
        ("co to jest AUC", "AUC"),
        ("Czym jest overfitting?", "przeuczenie"),
        ("crossvalidation", "walidacja krzyżowa"),
        ("zbiór uczący", "zbiór treningowy"),
        ("prug decyzyjny", "próg decyzyjny"),
        ("swoitsość", "swoistość"),
        ("regularizacjia", "regularyzacja"),
    ],
)
def test_ones_own_words_find_the_definition_first(query, term, ranked):
    assert ranked(query)[0] == term


@pytest.mark.chapter(3)
def test_a_definition_is_followed_by_the_section_that_teaches_it(ranked):
    assert ranked("tablica pomyłek")[1].endswith("Macierz pomyłek")


@pytest.mark.chapter(2, 3, 4, 6, 7, 11, 12)
@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("Jak interpretować AUC", "Pole, które liczy pary"),
        ("czy SMOTE pomaga", "Trzy sposoby wyrównywania klas"),
        ("optymalny próg", "Próg ze wzoru"),
        ("Jak wybrać próg", "Próg ze wzoru"),
        ("progach", "Próg ze wzoru"),
        ("kalibrować", "Kalibracja prawdopodobieństw"),
        ("jak skalibrować", "Potem, jeśli trzeba, kalibruj"),
        ("regularyzować", "Regularyzacja"),
        ("jak uruchomić notatnik", "Trzy kroki"),
        ("brier_score_loss", "Trzy sposoby liczenia błędu"),
        ("brier_scroe_loss", "Trzy sposoby liczenia błędu"),
        ("czy recall spada, gdy podnoszę threshold", "Co zmienia próg"),
        ("twierdzenie 2.1", "(nierówność Gibbsa)"),
        ("rozdział 11", "Próg decyzyjny a koszty błędów"),
        ("podsumowanie rzadkie klasy", "Podsumowanie"),
    ],
)
def test_a_question_finds_its_section(query, title, ranked):
    assert any(hit.endswith(title) for hit in ranked(query)[:3])


@pytest.mark.chapter(7)
def test_a_functions_name_finds_only_the_sections_that_use_it(page, site_url):
    titles(page, site_url, "brier_score_loss")
    marks = [hit.locator("mark").all_inner_texts() for hit in page.locator("#search-hits li").all()]
    assert {word for of_hit in marks for word in of_hit} == {"brier_score_loss"}


@pytest.mark.chapter(4, 6, 11)
@pytest.mark.parametrize("query", ["krzywa ROC", "kalibracja", "próg decyzyjny a koszty błędów"])
def test_teaching_comes_before_exercises_and_plans(query, ranked):
    hits = ranked(query)
    later = [hit for hit in hits if hit.endswith("Ćwiczenia") or hit.startswith("Zajęcia")]
    assert later
    assert not set(later) & set(hits[:3])


def test_a_word_that_the_book_lacks_is_named_and_the_others_are_found(page, site_url):
    assert titles(page, site_url, "próg <img src=x> żyrafa")
    expect(page.locator("#search-status")).to_contain_text("„żyrafa”")
    assert page.locator(".bd-search-container img").count() == 0


def test_further_hits_come_on_request(page, site_url):
    assert len(titles(page, site_url, "model")) == 20
    page.get_by_role("button", name="Pokaż dalsze wyniki").click()
    expect(page.locator("#search-hits a")).to_have_count(40)
    expect(page.locator("#search-hits a").nth(20)).to_be_focused()


@pytest.mark.chapter(1, 4)
def test_a_search_from_a_chapter_leads_to_the_section(page, site_url):
    page.goto(f"{site_url}chapters/01-prawdopodobienstwa.html")
    page.keyboard.press("Control+k")
    page.keyboard.type("indeksem youdena\n")
    hit = page.locator("#search-hits li", has=page.locator("a[href^='chapters/']")).first
    expect(hit.locator("mark", has_text="Youdena").first).to_be_visible()
    hit.get_by_role("link").click()
    expect(page.locator("section:target > h2")).to_contain_text("Youden")


@pytest.mark.parametrize(
    ("query", "status"),
    [("żyrafa", "Niczego"), ("co to", "Wpisz"), ("", "Wpisz"), ("(*", "Wpisz")],
)
def test_no_hits_are_explained(query, status, page, site_url):
    assert titles(page, site_url, query) == []
    expect(page.locator("#search-status")).to_contain_text(status)
    expect(page.locator("#search-more")).to_be_hidden()


def test_search_needs_no_server(page, site):
    assert "czułość" in titles(page, f"{site.as_uri()}/", "czulosc")

"""Move hints, answers and solutions to the end of their chapter, out of the reader's sight."""

from bs4 import BeautifulSoup, Tag

# The hints stand apart, or whoever looked one up would see the answer under it.
GROUPS = {"Podpowiedzi do ćwiczeń": ".hint", "Odpowiedzi i rozwiązania": ".answer, .solution"}
HELP = ", ".join(GROUPS.values())


def move_to_the_end(article: Tag, soup: BeautifulSoup) -> None:
    """Gather the boxes that follow each exercise, and leave it a line that points to them.

    Args:
        article: a page of the site, which is changed in place.
        soup: the document that it belongs to.
    """
    moved: list[Tag] = []
    for number, exercise in enumerate(article.select(".exercise")):
        boxes = _help_after(exercise)
        if not boxes:
            continue
        name = exercise.select_one(".caption-number") or exercise.select(".admonition-title")[0]
        pointers = soup.new_tag("p", attrs={"class": "pointers"})
        exercise.append(pointers)
        for order, box in enumerate(boxes):
            title = box.select(".admonition-title")[0]
            kind = title.get_text(strip=True)
            title.string = f"{name.get_text(strip=True)}. {kind}"
            title["id"] = f"help-{number}-{order}"
            pointers.append(soup.new_tag("a", href=f"#{title['id']}", string=f"{kind}: s. "))
        moved += boxes
    for heading, selector in GROUPS.items():
        if group := [box for box in moved if box.css.match(selector)]:
            section = soup.new_tag("section", attrs={"class": "help"})
            section.extend([soup.new_tag("h2", string=heading), *group])
            article.select("section")[0].append(section)


def write_page_numbers(article: Tag, numbers: dict[str, int]) -> None:
    """Complete the lines that point to the boxes.

    Args:
        article: a page that has been through `move_to_the_end`.
        numbers: the page of each anchor; empty before the first print.
    """
    for link in article.select(".pointers a"):
        link["data-page"] = str(numbers.get(str(link["href"]).removeprefix("#"), 0))


def _help_after(exercise: Tag) -> list[Tag]:
    boxes = []
    for sibling in exercise.find_next_siblings():
        if sibling.css.match(".exercise, section"):
            break
        if sibling.css.match(HELP):
            boxes.append(sibling)
    return boxes

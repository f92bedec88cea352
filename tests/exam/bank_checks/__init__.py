"""A second route to every template's answer: a library, a population or a search.

Each part of the book has a module, whose `CHECKS` gives the check for each template's name. A check
takes, by name, only variables that the statement prints, and `ax` to read the drawn plot. So the
problem must hold all its data. What a check returns depends on the template:

numerical: the answer.
closed, with `options`: words that only the right option contains.
closed, with `conclusions`: an item for each conclusion. A number is the one that ends its sound
    wording. True is the fact that makes it sound. None marks one that no calculation can check.
open: the check is a dict, with `tools.Proved` or `tools.Refuted` for each case's name.
"""

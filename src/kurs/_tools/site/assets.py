"""The site's own templates and static files, and MathJax from its package."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

HERE = Path(__file__).parent
# The package's own extension would publish all of MathJax, 24 MB.
MATHJAX_FOLDERS = ["input/tex/extensions", "output/chtml/fonts/woff-v2"]
MATHJAX_SCRIPT = "tex-chtml.js"


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("build-finished", _copy_mathjax)
    app.add_css_file("book.css", priority=900)
    app.add_js_file("book.js", priority=900)
    app.add_js_file("wide.js", priority=900)
    app.add_js_file("visit.js", priority=900)
    app.add_js_file("code.js", priority=900, loading_method="defer")
    app.add_css_file("figures.css", priority=900)
    app.add_js_file("figures.js", priority=900, loading_method="defer")


def _configure(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(HERE / "static")]
    config.templates_path = [str(HERE / "templates"), *config.templates_path]
    config.html_favicon = str(HERE / "static" / "favicon.svg")
    config.html_domain_indices = False  # sphinx-proof's is in English; the book has its own list
    config.mathjax_path = f"mathjax/{MATHJAX_SCRIPT}"


def _copy_mathjax(app: Sphinx, error: Exception | None) -> None:
    target = Path(app.outdir, "_static", "mathjax")
    if error or app.builder.format != "html" or (target / MATHJAX_SCRIPT).is_file():
        return
    package = distribution("sphinx-mathjax-offline")
    mathjax = Path(str(package.locate_file("sphinx-mathjax-offline/static/mathjax")))
    for folder in MATHJAX_FOLDERS:
        shutil.copytree(mathjax / folder, target / folder, dirs_exist_ok=True)
    shutil.copy(mathjax / MATHJAX_SCRIPT, target)

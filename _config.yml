title: Klasyfikacja probabilistyczna
author: ""
copyright: ""
only_build_toc_files: true
exclude_patterns: [_build, .*, data, docs, exercises, moje-notatniki, notebooks, src, tests, tools, zalaczniki]

execute:
  execute_notebooks: cache
  run_in_temp: true
  stderr_output: error
  timeout: 300

parse:
  myst_enable_extensions: [colon_fence, dollarmath, substitution]

bibtex_bibfiles: [references.bib]

sphinx:
  config:
    # The whole list, so add yours here and not under extra_extensions. Ours is first, for its
    # wording to win, and Jupyter Book's sphinx_thebe is left out, because it names a CDN.
    extensions:
      - kurs.site
      - myst_nb
      - jupyter_book
      - sphinx_book_theme
      - sphinx_comments
      - sphinx_copybutton
      - sphinx_design
      - sphinx_exercise
      - sphinx_external_toc
      - sphinx_togglebutton
      - sphinxcontrib.bibtex
    language: pl
    bibtex_default_style: polish
    bibtex_reference_style: polish
    exercise_style: solution_follow_exercise
    html_copy_source: false  # a source holds the hidden cells
    html_use_index: false
    html_theme_options:
      back_to_top_button: false  # it floats over the explorers' sliders
      footer_content_items: [colophon.html]
      search_bar_text: Szukaj w książce…
      use_download_button: false
      use_fullscreen_button: false
    mathjax3_config:
      chtml:
        mtextFont: Times New Roman, Times, serif  # MathJax's own fonts have no Polish letters
      options:
        enableMenu: false  # it is in English, and some of its items load from a CDN
    myst_footnote_transition: false
    myst_heading_anchors: 3
    nb_code_prompt_hide: Ukryj kod
    nb_code_prompt_show: Pokaż kod
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    numfig_format:
      figure: Rys. %s.
      table: Tabela %s.

"""The stand-in for `kurs` in site-packages, which sends every import to the course's src/.

An editable install does that with a .pth file, and Python skips one that macOS has hidden, as it
does in folders that iCloud syncs. tools/hatch_build.py uses this module too.
"""

STAND_IN = '''\
"""Leads to the course's own src/kurs. Written by the course's installer."""

import os

_here = os.path.dirname(os.path.realpath(__file__))
__path__ = [os.path.normpath(os.path.join(_here, {sources!a}))]
__file__ = os.path.join(__path__[0], "__init__.py")
del os, _here
'''


def stand_in(sources: str) -> str:
    """Return the code of `kurs/__init__.py`. `sources` is absolute, or relative to its folder."""
    return STAND_IN.format(sources=sources)

"""Run code as a reader who has copied it into their own project would."""

import contextlib
import copy
import io
import sys
from types import SimpleNamespace


def run(code, variables):
    """Run code with only these variables, and with every module of `kurs` unimportable."""
    namespace = copy.deepcopy(variables)
    hidden = {name: module for name, module in sys.modules.items() if name.split(".")[0] == "kurs"}
    sys.modules.update(dict.fromkeys(hidden))
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, namespace)
    finally:
        sys.modules.update(hidden)
    return SimpleNamespace(**namespace, printed=printed.getvalue())

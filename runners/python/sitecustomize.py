"""Makes each Python process import the scratch copy, even where an editable install names the original."""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

ORIGINAL = os.environ.get("ASKFIRST_ORIGINAL", "")
COPY = os.environ.get("ASKFIRST_COPY", "")
HERE = os.path.dirname(os.path.abspath(__file__))


def is_inside(folder: str, path: str) -> bool:
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(folder + os.sep))


def is_site(path: str) -> bool:
    return os.path.basename(path) in ("site-packages", "dist-packages")


def moved(path: str) -> str:
    real = os.path.realpath(path)
    if not os.path.isabs(path) or not is_inside(ORIGINAL, real) or is_inside(os.path.realpath(sys.prefix), real):
        return path
    return COPY + real[len(ORIGINAL) :]


def paths_in_pth_files() -> list[str]:
    """Python has dropped the entries that the sandbox hides, so the files are read again."""
    paths = []
    for site in filter(os.path.isdir, filter(is_site, sys.path)):
        for name in sorted(os.listdir(site)):
            if name.endswith(".pth"):
                with open(os.path.join(site, name), encoding="utf-8-sig", errors="replace") as lines:
                    entries = [line.strip() for line in lines if not line.startswith(("#", "import ", "import\t"))]
                paths += [os.path.normpath(os.path.join(site, entry)) for entry in entries if entry]
    return paths


def redirect_path() -> None:
    editable = [moved(path) for path in paths_in_pth_files() if moved(path) != path]
    own = [path for path in dict.fromkeys([COPY, os.path.join(COPY, "src"), *editable]) if os.path.isdir(path)]
    rest = [path for path in map(moved, sys.path) if path not in own]
    # After the standard library, and before any installed copy of the project.
    at = next((index for index, path in enumerate(rest) if is_site(path)), len(rest))
    sys.path[:] = rest[:at] + own + rest[at:]


def redirect_finders() -> None:
    """The import hooks of editable installs keep tables from module names to paths, on the finder or in its module."""
    for finder in sys.meta_path:
        module = sys.modules.get(getattr(finder, "__module__", ""))
        if module is None or module.__name__.startswith(("_frozen_importlib", "importlib")):
            continue
        for name, table in [*vars(module).items(), *getattr(finder, "__dict__", {}).items()]:
            if isinstance(table, dict) and not name.startswith("__"):
                for key, value in table.items():
                    if isinstance(value, str):
                        table[key] = moved(value)
                    elif isinstance(value, list):
                        value[:] = [moved(item) if isinstance(item, str) else item for item in value]


def run_shadowed_sitecustomize() -> None:
    """Homebrew's, for one, adds the folder of the installed packages."""
    spec = PathFinder.find_spec("sitecustomize", [path for path in sys.path if os.path.abspath(path) != HERE])
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(module_from_spec(spec))


if ORIGINAL and COPY:
    run_shadowed_sitecustomize()
    redirect_path()
    redirect_finders()

"""Says which names that a change uses are missing from their modules. It runs in the sandbox, beside inquiries.json."""

from __future__ import annotations

import difflib
import importlib
import inspect
import json
import os
import re
import warnings
from pathlib import Path

# Importing these does something, or they exist on one system only.
SKIPPED = {"antigravity", "this", "__main__", "_typeshed", "winreg", "winsound", "msvcrt", "_winapi", "nt"}
OTHER_SYSTEMS = re.compile(
    r"os\.(startfile|add_dll_directory|[A-Z]+_\w+)|sys\.(_MEIPASS|frozen|getwindowsversion|winver|ps[12]|last_\w+)"
    r"|(subprocess|signal|socket|errno|select)\.([A-Z_\d]+|kqueue|kevent)|ctypes\.([Ww]in\w+|WIN\w+|oledll|\w*[Ee]rror)"
    r"|asyncio\.(Windows|Proactor)\w+"
)
MISSING = object()


def member_of(owner: object, name: str) -> object:
    found = getattr(owner, name, MISSING)
    if found is not MISSING or not inspect.ismodule(owner):
        return found
    submodule = f"{owner.__name__}.{name}"
    try:
        return importlib.import_module(submodule)
    except ModuleNotFoundError as error:
        if error.name == submodule:
            return MISSING
        raise


def instances_may_have(kind: type, name: str) -> bool:
    """No instance is made, so anything that could set the name counts."""
    # A class with its own __new__ may return a subclass.
    kinds = [kind, *type.__subclasses__(kind)] if inspect.isfunction(kind.__new__) else [kind]
    if any(hasattr(each, name) or hasattr(each, "__getattr__") for each in kinds):
        return True
    for base in kind.__mro__[:-1]:
        try:
            source = inspect.getsource(base)
        except (OSError, TypeError):
            source = "__dict__" if base.__dictoffset__ else ""
        sets_it = rf"\.{re.escape(name)}\b|^\s+{re.escape(name)}\s*:|setattr\(self|__dict__|__getattribute__"
        if re.search(sets_it, source, re.MULTILINE):
            return True
    return False


def first_missing(module: str, steps: list[str]) -> tuple[str, str, object] | None:
    """The owner's dotted name, the name that it lacks, and the owner."""
    owner: object = importlib.import_module(module)
    spelt = module
    for index, step in enumerate(steps):
        if step == "()":
            method = [*steps, "()"][index + 1]
            if method == "()" or not isinstance(owner, type) or instances_may_have(owner, method):
                return None
            return spelt, method, owner
        # Other objects can gain members while a program runs.
        if not (inspect.ismodule(owner) or inspect.isclass(owner)):
            return None
        inner = member_of(owner, step)
        if inner is MISSING:
            # `from package.name import x` finds a submodule even where a class of that name hides it.
            is_hidden = inspect.isclass(owner) and owner.__module__ == spelt and index > 0
            return None if is_hidden or OTHER_SYSTEMS.fullmatch(f"{spelt}.{step}") else (spelt, step, owner)
        owner, spelt = inner, f"{spelt}.{step}"
    return None


def main() -> None:
    warnings.simplefilter("ignore")
    missing = []
    unloadable: dict[str, str] = {}
    for inquiry in json.loads(Path(__file__).with_name("inquiries.json").read_text(encoding="utf-8")):
        for use in inquiry["uses"]:
            module = use["module"]
            if module in SKIPPED or module in unloadable or "__main__" in use["steps"]:
                continue
            try:
                found = first_missing(module, use["steps"])
            except BaseException as error:
                is_absent = isinstance(error, ModuleNotFoundError) and error.name == module
                unloadable[module] = "it is not installed" if is_absent else f"loading it raises {type(error).__name__}"
                continue
            if found:
                spelt, name, owner = found
                near = difflib.get_close_matches(name, [each for each in dir(owner) if each[0] != "_"], cutoff=0.7)
                place = {"path": inquiry["path"], "line": use["line"]}
                missing.append({**place, "owner": spelt, "name": name, "near": near})
    reasons = [{"module": module, "reason": reason} for module, reason in unloadable.items()]
    os.write(1, f"\naskfirst-names {json.dumps({'missing': missing, 'unloadable': reasons})}\n".encode())
    # A package may have started threads.
    os._exit(0)


main()

"""Makes the calls that witness.mjs sends on one Python program, and answers with a line of JSON for each."""

from __future__ import annotations

import ast
import contextlib
import dis
import importlib
import io
import json
import os
import runpy
import signal
import sys
import zlib
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator
from typing import Callable

MAX_CHARACTERS = 160
# A program that keeps hanging gets less time, so that its other calls are still reached soon.
SECONDS_BY_HANGS = [0.25, 0.25, 0.1, 0.1, 0.03]
Function = Callable[..., object]


class Hung(BaseException):
    """Not an Exception, which the program might catch."""


@contextlib.contextmanager
def limited_to(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise Hung

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def load(path: str, module: str | None, name: str) -> Function | None:
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    names = vars(importlib.import_module(module)) if module else runpy.run_path(path)
    function: Function | None = names.get(name)
    return function


def digest(text: str) -> str:
    return format(zlib.crc32(text.encode("utf-8", "replace")), "x")


def written(value: object) -> str:
    """Equal values read the same, whatever the hash seed and the kind of dict."""
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(repr, value))) + "}"
    if isinstance(value, (Counter, OrderedDict, defaultdict)):
        return repr(dict(value))
    return repr(value)


def is_deliberate(error: BaseException) -> bool:
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    if trace is None or isinstance(error, (NameError, NotImplementedError)):
        return False
    return trace.tb_frame.f_code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]


def outcome_of(function: Function | None, source: str) -> dict[str, object] | None:
    call = ast.parse(source, mode="eval").body
    if function is None or not isinstance(call, ast.Call):
        return None
    printed = io.StringIO()
    try:
        args = [ast.literal_eval(node) for node in call.args]
        keywords = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        with contextlib.redirect_stdout(printed):
            text = written(function(*args, **keywords))
    except SystemExit:
        return None
    except Exception as error:
        return {"raises": True, "trace": type(error).__name__} if is_deliberate(error) else None
    trace = digest("\n".join([text, *map(written, [*args, *keywords.values()]), printed.getvalue()]))
    return {"text": text, "trace": trace} if len(text) <= MAX_CHARACTERS else {"trace": trace}


def main() -> None:
    job = json.loads(sys.stdin.buffer.read())
    with os.fdopen(3, "w", buffering=1) as answers:
        function = load(job["path"], job["module"], job["name"])
        print("loaded", file=answers)
        hangs = 0
        for source in job["calls"]:
            try:
                with limited_to(SECONDS_BY_HANGS[min(hangs, len(SECONDS_BY_HANGS) - 1)]):
                    outcome = outcome_of(function, source)
            except Hung:
                outcome, hangs = None, hangs + 1
            print(json.dumps(outcome), file=answers)


main()

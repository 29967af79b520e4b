"""Runs the unittest cases of the files named on the command line, and reports each one."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
import unittest
from types import ModuleType
from typing import Any, cast

from askfirst_report import describe, record, record_start


class Result(unittest.TextTestResult):
    file = ""
    module = ""

    def name_of(self, test: unittest.TestCase) -> str:
        name = getattr(test, "test_case", test).id()
        prefix = f"{self.module}."
        return str(name[len(prefix) :].replace(".", "::", 1) if name.startswith(prefix) else name)

    def record_failure(self, test: unittest.TestCase, err: Any) -> None:
        frames = [frame for frame in traceback.extract_tb(err[2]) if f"{os.sep}unittest{os.sep}" not in frame.filename]
        record(self.file, self.name_of(test), "failed", describe(err[1], "".join(traceback.format_list(frames))))

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        record_start(self.file, self.name_of(test))

    def addSuccess(self, test: unittest.TestCase) -> None:
        super().addSuccess(test)
        record(self.file, self.name_of(test), "passed")

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        super().addFailure(test, err)
        self.record_failure(test, err)

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        self.record_failure(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        super().addSubTest(test, subtest, err)
        if err is not None:
            self.record_failure(test, err)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        super().addSkip(test, reason)
        record(self.file, self.name_of(test), "skipped")

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        super().addExpectedFailure(test, err)
        record(self.file, self.name_of(test), "skipped")

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        super().addUnexpectedSuccess(test)
        record(self.file, self.name_of(test), "failed", "Failed: it passed, but is marked as an expected failure")


def load(file: str) -> ModuleType:
    """Imports a file as discovery would: by its dotted name, from the folder above its outermost package."""
    folder, name = os.path.split(os.path.splitext(file)[0])
    while os.path.isfile(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        name = f"{package}.{name}"
    sys.path.insert(0, folder)
    # Two folders can each hold a test module or a test package of this name.
    top = name.partition(".")[0]
    if not (getattr(sys.modules.get(top), "__file__", None) or "").startswith(os.path.join(folder, top)):
        for loaded in [loaded for loaded in sys.modules if loaded.partition(".")[0] == top]:
            del sys.modules[loaded]
    return importlib.import_module(name)


def run_file(file: str) -> bool:
    try:
        module = load(file)
        suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    except unittest.SkipTest:
        record(file, "", "skipped")
        return True
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)[2:] if "importlib" not in frame.filename]
        message = describe(error, "".join(traceback.format_list(frames)))
        print(message, file=sys.stderr)
        record(file, "", "unloadable", message)
        return False
    Result.file, Result.module = file, module.__name__
    runner = unittest.TextTestRunner(resultclass=cast(Any, Result))
    return runner.run(suite).wasSuccessful()


if __name__ == "__main__":
    results = [run_file(file) for file in [os.path.abspath(path) for path in sys.argv[1:]]]
    sys.exit(0 if all(results) else 1)

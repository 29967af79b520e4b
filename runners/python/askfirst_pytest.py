"""A pytest plugin that reports each case."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pytest
from askfirst_report import describe, record, record_start


def file_of(node: Any) -> str:
    return str(getattr(node, "path", None) or node.fspath)


def name_of(node: Any) -> str:
    return str(node.nodeid).partition("::")[2]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, Any, None]:
    record_start(file_of(item), name_of(item))
    yield


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed:
        trace = report.longreprtext
        message = describe(call.excinfo.value, trace) if call.excinfo else f"Failed: {trace}"
        record(file_of(item), name_of(item), "failed", message)
    elif report.skipped or report.when == "call":
        record(file_of(item), name_of(item), report.outcome)


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.skipped:
        record(file_of(collector), name_of(collector), "skipped")


def pytest_exception_interact(node: Any, call: pytest.CallInfo[Any], report: Any) -> None:
    if report.when != "collect" or call.excinfo is None or not file_of(node).endswith(".py"):
        return
    error = call.excinfo.value
    if isinstance(error, pytest.Collector.CollectError):
        error = error.__cause__ or error.__context__ or error
    record(file_of(node), "", "unloadable", describe(error, report.longreprtext))

"""A school with a year of data, and what every operation costs in it."""

import os
from concurrent.futures import Future, ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from typing import Any

import django


class Insider(ProcessPoolExecutor):
    """Calls the functions of `insider` in another process, since Django is set up for one database."""

    def __init__(self, environment: dict[str, str]) -> None:
        super().__init__(1, get_context("spawn"), _set_up, (environment,))

    def start(self, function: str, *arguments: Any) -> Future[Any]:
        return self.submit(_call, function, *arguments)

    def call(self, function: str, *arguments: Any) -> Any:
        return self.start(function, *arguments).result()


def _set_up(environment: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="addicat_service.settings")
    django.setup()


def _call(function: str, *arguments: Any) -> Any:
    return getattr(import_module("benchmarks.year.insider"), function)(*arguments)

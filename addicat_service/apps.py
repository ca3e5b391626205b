"""Registers every game as Django starts, since commands such as `verify` play games without any route."""

from importlib import import_module

from django.apps import AppConfig


class ServiceConfig(AppConfig):
    name = "addicat_service"

    def ready(self) -> None:
        import_module("addicat_service.api.games.kinds")

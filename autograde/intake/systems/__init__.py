"""One module for each learning-management system, with all that is known of it. Adding a system adds a file.

A module has a `SYSTEM`, which overrides what it needs of `base.System`.
"""

import importlib
import pkgutil
from functools import cache

from autograde.classroom.tables import Table
from autograde.intake.systems.base import System


@cache
def every() -> list[System]:
    modules = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return [module.SYSTEM for module in modules if hasattr(module, "SYSTEM")]


def named(name: str) -> System:
    return next((system for system in every() if system.name == name), System())


def of_table(table: Table) -> System:
    return next((system for system in every() if system.wrote(table)), System())

"""Values as plain data that can cross from one process to another: JSON, never a pickle.

A result is always judged in this form, in a notebook too. So an object with an `__eq__` of its own decides nothing.
"""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from numbers import Number
from typing import Any

from tokencourse.checks.compare import brief
from tokencourse.checks.spec import Given

MAX_BITS = 10_000  # Python refuses to print an int that is much longer.
CONTAINERS: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": set, "frozenset": frozenset}


class Opaque:
    """Stands for a value of any other type. It has that type's name and that value's `repr`, and equals nothing."""

    shown = ""

    def __repr__(self) -> str:
        return self.shown


@lru_cache(maxsize=100)
def _opaque_type(name: str) -> type[Opaque]:
    return type(name, (Opaque,), {})


def opaque(name: str, shown: str) -> Opaque:
    value = _opaque_type(name[:60] or "object")()
    value.shown = shown
    return value


def _pack_other(value: Any) -> Any:
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return pack(value.tolist())
    if isinstance(value, Number) and not isinstance(value, complex):  # A Fraction or a Decimal.
        return float(value)  # type: ignore[arg-type]
    return {"opaque": [type(value).__name__, brief(value)]}


def pack(value: Any, other: Callable[[Any], Any] = _pack_other) -> Any:
    """`value` in JSON's types. An instance of a subclass becomes one of its built-in base."""
    if value is None or type(value) in (bool, float, str):
        return value
    if isinstance(value, int):
        if value.bit_length() > MAX_BITS:
            return {"opaque": ["number of thousands of digits", "<a huge number>"]}
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bytes | bytearray):
        return {"bytes": value.hex()}
    if isinstance(value, list):
        return [pack(item, other) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [pack(item, other) for item in value]}
    if isinstance(value, set | frozenset):
        # In one order, so that the set is built alike whatever the sender's hash seed.
        items = sorted((pack(item, other) for item in value), key=repr)
        return {"set" if isinstance(value, set) else "frozenset": items}
    if isinstance(value, Mapping):
        return {"dict": [[pack(key, other), pack(item, other)] for key, item in value.items()]}
    return other(value)


def pack_arguments(args: tuple[Any, ...]) -> Any:
    """A case's arguments. These may also name the shipped functions that make them."""

    def shipped(value: Any) -> Any:
        if isinstance(value, Given):
            return {"given": pack([value.make, *value.args], shipped)}
        return {"shipped": value.__name__}

    return pack(args, shipped)


def unpack(data: Any, shipped: Mapping[str, Any] | None = None) -> Any:
    """The value that `pack` described. Only the `shipped` functions can be named, and none is called."""
    if isinstance(data, list):
        return [unpack(item, shipped) for item in data]
    if not isinstance(data, dict):
        return data
    [(kind, content)] = data.items()
    if kind == "bytes":
        return bytes.fromhex(content)
    if kind == "dict":
        return {unpack(key, shipped): unpack(item, shipped) for key, item in content}
    if kind == "opaque":
        return opaque(*map(str, content))
    if shipped is not None and kind == "shipped":
        return shipped[content]
    if shipped is not None and kind == "given":
        return Given(*unpack(content, shipped))
    return CONTAINERS[kind](unpack(content, shipped))


def pack_result(result: Any) -> Any:
    try:
        return pack(result)
    except RecursionError:
        return {"opaque": ["value that contains itself", "<a value that contains itself>"]}
    except Exception:  # The learner's own `__repr__` or `__iter__` has raised.
        return {"opaque": [type(result).__name__, f"<{type(result).__name__}>"]}


def to_line(message: dict[str, Any]) -> bytes:
    # Escaped, two lone surrogates in a row would be read back as one character.
    return json.dumps(message, ensure_ascii=False, default=str).encode("utf-8", "surrogatepass") + b"\n"

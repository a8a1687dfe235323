"""Which names' values a top-level statement may change without assigning to them, as by filling a table."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from tokencourse.notebook.data_flow import DEFINITIONS, assigned, declared_global

# Of the built-in containers and `collections`. These count even where their result is kept.
_CHANGING_METHODS = {
    *("add", "append", "appendleft", "clear", "discard", "extend", "extendleft", "insert", "move_to_end", "pop"),
    *("popitem", "popleft", "remove", "reverse", "rotate", "setdefault", "sort", "subtract", "update"),
}
_CHANGING_FUNCTIONS = {"next", "setattr", "heappop", "heappush", "heappushpop", "heapreplace"}


def root(node: ast.AST) -> str:
    """The name at the start of `a.b[c](d)`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    if isinstance(node, ast.Name):
        return node.id
    return ""


def mentioned(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _last_name(called: ast.expr) -> str:
    if isinstance(called, ast.Attribute):
        return called.attr
    return root(called)


def _arguments(call: ast.Call) -> set[str]:
    return {root(each) for each in [*call.args, *(keyword.value for keyword in call.keywords)]}


def _written(node: ast.AST) -> set[str]:
    """What is changed in plain sight: `a[k] = v`, `del a.b`, `a += b`, `a.pop()`, `next(a)`."""
    changed = set()
    for each in ast.walk(node):
        if isinstance(each, ast.Attribute | ast.Subscript) and not isinstance(each.ctx, ast.Load):
            changed.add(root(each))
        elif isinstance(each, ast.AugAssign):
            changed.add(root(each.target))
        elif isinstance(each, ast.Call) and _last_name(each.func) in _CHANGING_FUNCTIONS:
            changed.update(map(root, each.args[:1]))
        elif (
            isinstance(each, ast.Call) and isinstance(each.func, ast.Attribute) and each.func.attr in _CHANGING_METHODS
        ):
            changed.add(root(each))
    return changed


def _aliases(node: ast.AST) -> dict[str, set[str]]:
    """For each name that `node` binds, the others whose value it may share, whole or in part."""
    shared: dict[str, set[str]] = defaultdict(set)
    for each in ast.walk(node):
        if isinstance(each, ast.For | ast.comprehension):
            for name in assigned(each.target):
                shared[name] |= mentioned(each.iter)
        elif isinstance(each, ast.Assign):
            names = {target.id for target in each.targets if isinstance(target, ast.Name)}  # Both of `a = b = {}`.
            if not isinstance(each.value, ast.Call):
                names.add(root(each.value))
            for name in assigned(*each.targets):
                shared[name] |= names
    return shared


def _with_aliases(names: set[str], aliases: dict[str, set[str]]) -> set[str]:
    while True:
        more = names.union(*(aliases.get(name, ()) for name in names))
        if more == names:
            return names
        names = more


class Effects:
    """Give `of` the learner's statements in order. A call to one of the `harmless` names is only a trial."""

    def __init__(self, statements: Iterable[ast.stmt], harmless: set[str]) -> None:
        self._harmless = harmless
        self._aliases: dict[str, set[str]] = {}
        self._helpers: dict[str, list[ast.stmt]] = defaultdict(list)  # Methods too, by their own names.
        self._fixed: set[str] = set()  # Functions, classes and modules, which a mere call does not change.
        for statement in statements:
            for node in ast.walk(statement):
                if isinstance(node, DEFINITIONS):
                    self._helpers[node.name].append(node)
            if isinstance(statement, DEFINITIONS):
                self._fixed.add(statement.name)
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                self._fixed |= {each.asname or each.name.partition(".")[0] for each in statement.names}

    def _bodies(self, name: str) -> list[ast.stmt]:
        """The helpers of this name, and all that those name in turn."""
        found: list[ast.stmt] = []
        waiting = [name]
        while waiting:
            for helper in self._helpers.get(waiting.pop(), []):
                if helper not in found:
                    found.append(helper)
                    waiting += mentioned(helper)
        return found

    def _by_calling(self, called: ast.expr, arguments: set[str]) -> set[str]:
        """What the helper that is called can be seen to change."""
        changed = set()
        for helper in self._bodies(_last_name(called)):
            parameters = {each.arg for each in ast.walk(helper) if isinstance(each, ast.arg)}
            written = _with_aliases(_written(helper), _aliases(helper))
            changed |= (written - parameters - assigned(helper)) | declared_global(helper)
            if written & parameters:
                changed |= arguments - self._fixed
                if isinstance(called, ast.Attribute):  # It may be `self`, or `cls`.
                    changed.add(root(called))
        return changed

    def _for_effect(self, call: ast.Call) -> set[str]:
        """A call whose result is thrown away is probably there for its effect, on anything that it can reach."""
        reached = {root(call), *_arguments(call)}
        for helper in self._bodies(_last_name(call.func)):
            reached |= mentioned(helper) - assigned(helper)
        return reached - self._fixed

    def _by_calls(self, node: ast.AST) -> set[str]:
        if isinstance(node, DEFINITIONS):  # Its decorators run now, and may enter it in a table.
            return set().union(*(self._by_calling(each, set()) for each in node.decorator_list))
        if isinstance(node, ast.Assert) or (isinstance(node, ast.Call) and root(node) in self._harmless):
            return set()
        changed = set().union(*map(self._by_calls, ast.iter_child_nodes(node)))
        if isinstance(node, ast.Call):
            changed |= self._by_calling(node.func, _arguments(node))
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and root(node.value) not in self._harmless:
            changed |= self._for_effect(node.value)
        return changed

    def of(self, statement: ast.stmt) -> set[str]:
        changed = self._by_calls(statement)
        if isinstance(statement, DEFINITIONS):
            return _with_aliases(changed, self._aliases)
        changed |= _written(statement)
        new = _aliases(statement)
        changed = _with_aliases(_with_aliases(changed, new), self._aliases)
        for name, others in new.items():
            self._aliases[name] = others - self._fixed
        return changed

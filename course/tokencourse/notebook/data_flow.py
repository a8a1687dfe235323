"""Which names a top-level statement needs from the statements above it, and which it is sure to bind."""

import ast
from collections.abc import Iterable

from tokencourse.notebook import global_names

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def assigned(*nodes: ast.AST) -> set[str]:
    """The plain names that are assigned to or deleted, anywhere in these."""
    names = [each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {name.id for name in names if not isinstance(name.ctx, ast.Load)}


def declared_global(node: ast.AST) -> set[str]:
    return {name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names}


def only_in_comprehensions(node: ast.AST) -> set[str]:
    """The `b` of `[b for b in x]`, which the symbol tables of some Pythons count as a global."""
    targets = [each.target for each in ast.walk(node) if isinstance(each, ast.comprehension)]
    inner = {each for target in targets for each in ast.walk(target)}
    others = [each for each in ast.walk(node) if isinstance(each, ast.Name) and each not in inner]
    return assigned(*targets) - assigned(*others)


def _read(node: ast.AST) -> set[str]:
    names = set(global_names.of(ast.unparse(node)).uses) | declared_global(node)
    if isinstance(node, DEFINITIONS):
        return names
    for each in ast.walk(node):
        if isinstance(each, ast.AugAssign | ast.Delete):  # To the compiler, `n += 1` and `del n` only write.
            names |= assigned(each)
        elif isinstance(each, ast.NamedExpr):  # From Python 3.12, the tables miss its reads in a comprehension.
            names |= {each.target.id} & {name.id for name in ast.walk(each.value) if isinstance(name, ast.Name)}
    return names - (only_in_comprehensions(node) - _read_outside_comprehensions(node))


def _read_outside_comprehensions(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
        return _read_outside_comprehensions(node.generators[0].iter)  # Only this part runs in the outer scope.
    return set().union(*map(_read_outside_comprehensions, ast.iter_child_nodes(node)))


def _surely_bound(node: ast.stmt) -> set[str]:
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):  # Not the `a` of `import a.b`, which adds to what is there.
        return {each.asname or each.name for each in node.names}
    if isinstance(node, ast.Assign | ast.Delete):
        return assigned(*node.targets)
    if isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
        return assigned(node.target)
    return set()


class Flow:
    """`needs` may be read before the statement binds them. `bound` have a new value whichever way it goes."""

    def __init__(self, node: ast.stmt) -> None:
        self.needs: set[str] = set()
        self.bound = self._after(node, set())

    def _after_block(self, block: Iterable[ast.stmt], bound: set[str]) -> set[str]:
        for node in block:
            bound = self._after(node, bound)
        return bound

    def _after(self, node: ast.stmt, bound: set[str]) -> set[str]:
        if isinstance(node, ast.For):
            self.needs |= _read(node.iter) - bound
            bound = bound | assigned(node.target)
            self.needs |= _read(node.target) - bound
            self._after_block(node.body, bound)
            self._after_block(node.orelse, bound)
            return bound
        if isinstance(node, ast.If | ast.While):
            self.needs |= _read(node.test) - bound
            return self._after_block(node.body, bound) & self._after_block(node.orelse, bound)
        if isinstance(node, ast.With):
            for item in node.items:
                self.needs |= _read(item.context_expr) - bound
                if item.optional_vars:
                    bound = bound | assigned(item.optional_vars)
            return self._after_block(node.body, bound)
        if isinstance(node, ast.Try):
            return self._after_try(node, bound)
        self.needs |= _read(node) - bound
        return bound | _surely_bound(node)

    def _after_try(self, node: ast.Try, bound: set[str]) -> set[str]:
        every_way = self._after_block([*node.body, *node.orelse], bound)
        for handler in node.handlers:
            if handler.type:
                self.needs |= _read(handler.type) - bound
            every_way = every_way & self._after_block(handler.body, bound | {handler.name or ""})
        return every_way | self._after_block(node.finalbody, bound)

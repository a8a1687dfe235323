"""A Jupyter server extension that answers nbgrader's Validate button in place of nbgrader's own.

nbgrader's makes no repairs, passes a notebook whose metadata is gone, and blocks the server while it runs.
"""

import asyncio
import subprocess
import sys
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado import web


class Validate(JupyterHandler):
    @web.authenticated
    async def post(self) -> None:
        root = Path(self.settings["server_root_dir"]).expanduser().resolve()
        path = (root / self.get_argument("path")).resolve()
        if not path.is_relative_to(root):
            raise web.HTTPError(403, "That notebook is outside the workspace.")
        # -P: a learner's own module must not hide one of Python's.
        command = [sys.executable, "-P", "-m", "tokencourse.workspace.validate", str(path)]
        done = await asyncio.to_thread(subprocess.run, command, capture_output=True, stdin=subprocess.DEVNULL)
        if done.returncode:
            await self.finish({"success": False, "value": done.stderr.decode(errors="replace")[-2000:]})
        else:
            await self.finish(done.stdout)


class Version(JupyterHandler):
    """The button asks first whether the server's nbgrader is of its own version, which does not matter here."""

    @web.authenticated
    def get(self) -> None:
        self.finish({"success": True})


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    base = server.web_app.settings["base_url"]
    routes = {"assignments/validate": Validate, "nbgrader_version": Version}
    server.web_app.add_handlers(".*$", [(url_path_join(base, route), handler) for route, handler in routes.items()])

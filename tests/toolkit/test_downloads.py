"""Downloads, through the real client libraries, against a server of our own on loopback."""

import hashlib
import http.server
import re
import socket
import tempfile
import threading

import huggingface_hub
import pytest

import support
from tokencourse.data import downloads
from tokencourse.data.sources import SOURCES, File, HubFile, Source
from tokencourse.errors import Unavailable
from tokencourse.execution import supervisor

CONTENT = b"tokens " * 1000
SHA256 = hashlib.sha256(CONTENT).hexdigest()
REVISION = "1" * 40
both_routes = pytest.mark.parametrize("name", ["plain", "hub"])


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A server whose replies a test can set. The source "plain" lives on it, and "hub" takes it for the Hub."""

    class Handler(http.server.BaseHTTPRequestHandler):
        reply, status, asked, busy = CONTENT, 200, [], {"HEAD": 0, "GET": 0}

        def do_HEAD(self):
            Handler.asked.append((self.command, self.path))
            Handler.busy[self.command] -= 1
            self.send_response(429 if Handler.busy[self.command] >= 0 else Handler.status)
            self.send_header("Content-Length", str(len(Handler.reply)))
            self.send_header("Retry-After", "0")
            self.send_header("ETag", f'"{SHA256}"')
            self.send_header("X-Repo-Commit", REVISION)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(Handler.reply)

        def log_message(self, *_):
            pass

        @staticmethod
        def downloads():
            return [path for method, path in Handler.asked if method == "GET" and path.endswith("x.txt")]

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        Handler.address = f"http://127.0.0.1:{server.server_port}"
        plain = File("sample.txt", f"{Handler.address}/x.txt", SHA256, len(CONTENT))
        hub = File("sample.txt", "https://hub.invalid/x", SHA256, len(CONTENT), HubFile("a/b", REVISION, "x.txt"))
        monkeypatch.setitem(SOURCES, "plain", Source("The sample", (plain,)))
        monkeypatch.setitem(SOURCES, "hub", Source("The sample", (hub,)))
        monkeypatch.setattr(downloads, "_failures", {})
        monkeypatch.setattr(downloads, "_unreachable_hosts", set())
        monkeypatch.setenv("TOKENCOURSE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_ENDPOINT", Handler.address)
        for variable in ("TOKENCOURSE_OFFLINE", "TOKENCOURSE_MIRROR", "TIKTOKEN_CACHE_DIR", "DATA_GYM_CACHE_DIR"):
            monkeypatch.delenv(variable, raising=False)
        yield Handler
        server.shutdown()


@both_routes
def test_a_file_is_downloaded_once_and_again_if_it_is_damaged(host, name):
    [path] = downloads.paths(name)
    assert downloads.paths(name) == [path] and (path.read_bytes(), len(host.downloads())) == (CONTENT, 1)
    path.write_bytes(CONTENT.upper())
    assert downloads.paths(name)[0].read_bytes() == CONTENT


def test_the_hub_is_asked_at_hf_endpoint_for_a_pinned_revision(host):
    downloads.paths("hub")
    assert host.downloads() == [f"/a/b/resolve/{REVISION}/x.txt"]
    for source in SOURCES.values():
        for file in source.files:
            assert "huggingface.co" not in file.origin or re.fullmatch("[0-9a-f]{40}", file.hub.revision)


def test_a_mirror_stands_in_for_the_hub(host, monkeypatch):
    monkeypatch.setenv("TOKENCOURSE_MIRROR", f"{host.address}/mirror/")
    assert downloads.paths("hub")[0].read_bytes() == CONTENT
    assert host.asked == [("GET", "/mirror/sample.txt")]


@pytest.mark.parametrize(("name", "method", "times"), [("plain", "GET", 1), ("hub", "GET", 1), ("hub", "HEAD", 3)])
def test_too_many_requests_is_waited_out(host, name, method, times):
    host.busy[method] = times
    assert downloads.paths(name)[0].read_bytes() == CONTENT
    assert host.busy[method] < 0


@both_routes
@pytest.mark.parametrize(
    ("reply", "status"), [(CONTENT[:100], 200), (CONTENT.upper(), 200), (b"", 404)], ids=["short", "other", "404"]
)
def test_a_broken_download_leaves_nothing_and_is_not_retried_unasked(host, tmp_path, name, reply, status):
    host.reply, host.status = reply, status
    asked = []
    for _ in range(2):
        with pytest.raises(Unavailable, match=f"tokencourse fetch {name}"):
            downloads.paths(name)
        asked.append(len(host.asked))
    assert asked[0] == asked[1]
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"tokens" in path.read_bytes().lower()]
    host.reply, host.status = CONTENT, 200
    assert downloads.paths(name, on_request=True)[0].read_bytes() == CONTENT


@both_routes
def test_one_failure_does_not_close_a_host_to_the_next_start(host, capsys, name):
    host.status = 403
    downloads.fetch_quietly([name])
    assert capsys.readouterr().out.count("goes on") == 1
    host.status = 200
    downloads.fetch_quietly([name])
    assert downloads.present(name)


def test_a_hub_that_does_not_answer_is_waited_for_once_and_briefly(host, monkeypatch, capsys):
    monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 0.2)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, **__: pytest.fail("it retries for minutes"))
    monkeypatch.setitem(SOURCES, "second", SOURCES["hub"])
    with socket.create_server(("127.0.0.1", 0)) as mute:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{mute.getsockname()[1]}")
        downloads.fetch_quietly(["hub", "second"])
        assert capsys.readouterr().out.count("goes on") == 1
        with pytest.raises(Unavailable, match="does not answer"):
            downloads.paths("second")


@pytest.mark.parametrize(
    ("place", "variable"),
    [
        ("cache/sample.txt", None),
        ("mine/any name", "TOKENCOURSE_DATA"),
        ("mine/0a1b2c", "TIKTOKEN_CACHE_DIR"),
        ("mine/0a1b2c", "DATA_GYM_CACHE_DIR"),
        ("data-gym-cache/0a1b2c", None),
    ],
)
def test_a_copy_that_is_already_here_is_found(host, tmp_path, monkeypatch, place, variable):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / place).parent.mkdir()
    (tmp_path / place).write_bytes(CONTENT)
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "mine"))
    assert downloads.paths("hub") == [tmp_path / place] and not host.asked


def test_the_hubs_own_cache_is_shared_and_reaches_a_notebook_that_is_being_graded(host, tmp_path, monkeypatch):
    monkeypatch.delenv("TOKENCOURSE_CACHE")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    theirs = huggingface_hub.hf_hub_download("a/b", "x.txt", endpoint=host.address)
    [ours] = downloads.paths("hub")
    assert ours.samefile(theirs) and len(host.downloads()) == 1
    assert str(ours.parent) in supervisor.runner_environment("home")["TOKENCOURSE_DATA"]


@pytest.mark.parametrize("variable", ["NBGRADER_EXECUTION", "TOKENCOURSE_OFFLINE"])
@both_routes
def test_nothing_is_downloaded_while_grading_or_offline(host, monkeypatch, name, variable):
    monkeypatch.setenv(variable, "1")
    with pytest.raises(Unavailable):
        downloads.paths(name, on_request=True)
    assert not host.asked


def test_data_is_carried_to_a_classroom_as_one_folder(tmp_path):
    support.need("gpt2", "cl100k_base")
    assert support.command("tokencourse", "fetch", "gpt2", "cl100k_base", "--to", tmp_path / "stick").returncode == 0
    classroom = {"TOKENCOURSE_OFFLINE": "1", "TIKTOKEN_CACHE_DIR": "", "TOKENCOURSE_CACHE": str(tmp_path / "cache")}
    without = support.command("tokencourse", "fetch", "gpt2", **classroom, TOKENCOURSE_DATA="")
    assert without.returncode == 1 and "TOKENCOURSE_DATA" in without.stdout
    carried = support.command(
        "tokencourse", "fetch", "gpt2", "cl100k_base", **classroom, TOKENCOURSE_DATA=str(tmp_path / "stick")
    )
    assert carried.returncode == 0 and not (tmp_path / "cache").exists()

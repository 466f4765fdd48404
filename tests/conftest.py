import gc
import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import yaml
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from helpers.browsers import webdriver
from helpers.browsers.reader import Reader
from helpers.chromium import PHONE, launch
from helpers.commands import ROOT, copy_book, run
from helpers.small_bazaar import small_bazaar
from helpers.static_server import Server
from helpers.tiny_bazaar import tiny_bazaar
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.source.yaml import nodes

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")
# As the command does: a Book is many objects and little garbage.
gc.set_threshold(1_000_000)

# A file's tests share their fixtures, so each file goes whole to one worker. The slowest go first.
SLOWEST = ("/browser/", "/test_install", "/test_first_pull_request", "/outputs/")
OTHER_BROWSERS = ("firefox", "webkit")


def pytest_addoption(parser):
    parser.addoption(
        "--without-browser",
        action="append",
        default=[],
        choices=OTHER_BROWSERS,
        help="leave out the tests in a browser that this machine cannot have",
    )


def pytest_terminal_summary(terminalreporter, config):
    for name in config.getoption("--without-browser"):
        terminalreporter.write_line(f"Nothing was tested in {name}.", yellow=True)


def pytest_generate_tests(metafunc):
    if "browser_name" in metafunc.fixturenames:
        unwanted = metafunc.config.getoption("--without-browser")
        names = [name for name in ("chromium", *OTHER_BROWSERS) if name not in unwanted]
        metafunc.parametrize("browser_name", names, scope="module")


def pytest_collection_modifyitems(items):
    def rank(item):
        slow = (n for n, step in enumerate(SLOWEST) if step in item.nodeid)
        return next(slow, len(SLOWEST))

    items.sort(key=rank)


@pytest.fixture(scope="session")
def book():
    return assemble(Workspace(ROOT))


@pytest.fixture(scope="session")
def shelf():
    return Workspace(ROOT).shelf


@pytest.fixture
def copy(tmp_path):
    """A copy of the whole book."""
    return copy_book(tmp_path / "book")


@pytest.fixture
def small(tmp_path):
    return small_bazaar(tmp_path / "book")


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    return tiny_bazaar(tmp_path / "book", monkeypatch)


@pytest.fixture(params=["CBaseLoader", "BaseLoader"])
def either_parser(request, monkeypatch):
    """The build parses with PyYAML's C code, and the browser with its Python."""
    monkeypatch.setattr(nodes, "LOADER", getattr(yaml, request.param))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole book's site, built once for all the workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    out = shared / "built/site"
    with FileLock(shared / "built.lock"):
        if not out.exists():
            result = run("build", "--site-only", "--out", out)
            assert result.exit_code == 0, result.output
    return out


@pytest.fixture(scope="session")
def server(site):
    with Server(site) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield launch(playwright, lean=True)


@pytest.fixture
def serve():
    """Serves a folder. `visit` asks for this, so that no server stops while a page still loads."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(Server(folder))


@pytest.fixture
def visit(browser, serve, request):
    """Opens a path of the site, or any address, in a new profile: on a phone, unless told.

    An uncaught error in a script, or a request to another host, fails the test.
    """
    contexts, faults = [], []

    def open_page(path, device=PHONE, **options):
        context = browser.new_context(**device, **options)
        contexts.append(context)
        context.on("weberror", lambda fault: faults.append(fault.error))
        own = ("http://127.0.0.1:", "blob:", "data:")
        context.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        page = context.new_page()
        page.goto(path if urlsplit(path).scheme else request.getfixturevalue("server").url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def other_tab(browser_name, tmp_path_factory):
    """Firefox and WebKit are slow to start, so a file's tests share one tab of each."""
    if browser_name == "chromium":
        yield None
        return
    with getattr(webdriver, browser_name)(tmp_path_factory.mktemp(browser_name)) as tab:
        yield tab


@pytest.fixture
def reader(other_tab, serve, request):
    """A reader on a phone. A test that asks for one runs in Chromium, Firefox and WebKit."""
    reader = Reader(other_tab or request.getfixturevalue("visit")("about:blank"), serve)
    yield reader
    reader.leave()

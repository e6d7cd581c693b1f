from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from hanafuda.coach import compiling
from tests.probe import COMMAND as PROBE
from tests.server import Server, share_compiled_search

pytest.register_assert_rewrite("tests.browser.helpers")

# Property tests draw the same examples on every run, and a slow machine doesn't fail them.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        starts_a_program = {"browser", "server", "probe", "postgres"}.intersection(item.fixturenames)
        if starts_a_program or "postgres" in item.name or hasattr(item.module, "Server"):
            item.add_marker(pytest.mark.slow)


def pytest_configure(config):
    """No test sees the developer's settings or touches their data folder, not even while it is imported."""
    patch, home = pytest.MonkeyPatch(), TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    for name in ("HANAFUDA_CONTENT", "HANAFUDA_DATABASE_URL", "HANAFUDA_HIDE"):
        patch.delenv(name, raising=False)
    share_compiled_search(Path(home.name))
    patch.setenv("HANAFUDA_HOME", home.name)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The app, shared by all tests. A test that kills or configures one starts a Server of its own."""
    compiling._search_every_game()  # So that it has only to load the search, however busy the machine is.
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    """The frame around a test page, under a sub-path."""
    with Server(tmp_path_factory.mktemp("probe"), command=PROBE, base="club/cards") as running:
        yield running

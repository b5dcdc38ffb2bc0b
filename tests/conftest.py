import os
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import is_hypothesis_test, settings

from benchmarks import AS_OF

# A test that uses one of these is marked `slow`, as is one that Hypothesis drives.
_COSTLY = {"full", "scheduler", "shared", "spacy_model", "webnlg"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The public data beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs ../shared")
    return folder


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test sees the user's parse cache or Stanza models, or the calendar."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KBTAG_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("KBTAG_AS_OF", AS_OF)
        patch.setenv("STANZA_RESOURCES_DIR", str(tmp_path_factory.mktemp("no-stanza-model")))
        yield


@pytest.fixture(scope="session")
def spacy_model():
    """For tests that parse with spaCy's real model."""
    if not (find_spec("spacy") and find_spec("en_core_web_sm")):
        pytest.skip("needs spaCy and its model")


@pytest.fixture(scope="session")
def webnlg(shared, spacy_model):
    """A model of WebNLG's training set, untuned."""
    import kbtag

    return kbtag.induce(shared / "webnlg/en/train", parser="spacy", without=["tuning"], jobs=2)


@pytest.fixture(scope="module")
def scheduler():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **options) as cluster:
        yield cluster.scheduler_address


def _fixtures(item):
    """Those that a test names, and the model that `either` fetches for it."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return {*item.fixturenames, parameters.get("either")}


def _group(item):
    """Tests that share a costly fixture go to one worker."""
    return "webnlg" if "webnlg" in _fixtures(item) else f"{item.path.parent.name}.{item.path.stem}"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _COSTLY & _fixtures(item) or is_hypothesis_test(item.function):
            item.add_marker(pytest.mark.slow)
    if hasattr(config, "workerinput"):
        for item in items:
            item.add_marker(pytest.mark.xdist_group(_group(item)))
        # The slowest groups start first, so that the workers end together.
        slow = Counter(_group(item) for item in items if item.get_closest_marker("slow"))
        items.sort(key=lambda item: -slow[_group(item)])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has all the data and models, so a skip there hides something."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report

import os
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

_USING_WEBNLG = ("test_facts", "test_properties", "test_wordings")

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
    """No test sees the user's parse cache or Stanza models, whatever its fixtures' scope."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KBTAG_CACHE", str(tmp_path_factory.mktemp("cache")))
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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Tests that share a costly fixture go to one worker."""
    for item in items if config.pluginmanager.hasplugin("xdist") else ():
        group = (
            "webnlg"
            if item.path.stem in _USING_WEBNLG
            else f"{item.path.parent.name}.{item.path.stem}"
        )
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has all the data and models, so a skip there hides something."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report

"""The wheel holds all that the demo needs."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).resolve().parents[2]
PACKAGES = [path.parent.name for path in CHECKOUT.glob("*/py.typed")]
LEFT_OUT = (".pyc", ".cpp", ".hpp")


def files(root):
    paths = (path for package in PACKAGES for path in (root / package).rglob("*"))
    return {
        path.relative_to(root) for path in paths if path.is_file() and path.suffix not in LEFT_OUT
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The unpacked wheel. It is built from a copy, where no earlier build can fill a gap."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for package in PACKAGES:
        shutil.copytree(CHECKOUT / package, source / package, ignore=shutil.ignore_patterns("*.so"))
    for name in ("setup.cfg", "setup.py", "MANIFEST.in", "pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, source)
    # By way of the source distribution, so that a gap in either shows.
    subprocess.run([sys.executable, "-m", "build", "--no-isolation"], cwd=source, check=True)
    (wheel,) = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


def test_the_wheel_holds_every_file_of_every_package(site):
    assert "kbtag" in PACKAGES
    assert files(site) == files(CHECKOUT)
    assert not list(site.rglob("*.pyc"))


def test_the_wheels_command_runs_the_demo_from_elsewhere(site, tmp_path):
    script = """
import sys
from importlib.metadata import distributions

site = sys.argv[1]
(wheel,) = distributions(path=[site])
status = wheel.entry_points["kbtag"].load()(["demo", "-o", "demo"])
for package in sys.argv[2:]:
    assert sys.modules[package].__file__.startswith(site), package
sys.exit(status)
"""
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, site, *PACKAGES],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "BLEU" in done.stdout
    assert len((tmp_path / "demo" / "sentences.txt").read_text().splitlines()) == 20


def test_the_wheel_says_facts_with_no_training(site, tmp_path):
    (tmp_path / "facts.jsonl").write_text('{"triples": ["Ida_Marsh | birthPlace | Tarn"]}\n')
    script = """
import sys
import kbtag
from grammars.english import phrasebook

assert phrasebook.__file__.startswith(sys.argv[1])
print(kbtag.load("english").realise("facts.jsonl")[0].text)
"""
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, site],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout == "Ida Marsh was born in Tarn.\n", done.stderr

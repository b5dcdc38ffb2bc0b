"""The stored folders of format 2 load whole, and say what they said."""

import pytest

import kbtag
from tests.release.support import STORED, files_in

FOLDERS = STORED.with_name("format-2")
RANGE = [("Gull Point", "range", 12)]
TENT = [("Gill 2", "shape", "dome"), ("Gill 2", "weight", "under 2 kg")]


@pytest.mark.parametrize(
    ("name", "facts", "text"),
    [
        ("named", RANGE, "Gull Point can be seen from 12 miles away."),
        ("attributes", TENT, "Gill 2 is a lightweight dome tent."),
        ("reranked", [("Gill Mill", "location", "Brill")], "Gill Mill stands in Brill."),
        ("reranked", [("Tarn Mill", "location", "Avon")], "Tarn Mill lies in Avon."),
        ("english", RANGE, "Gull Point has a range of 12."),
    ],
)
def test_a_folder_says_what_it_said_and_loses_nothing_when_saved(name, facts, text, tmp_path):
    model = kbtag.load(FOLDERS / name)
    assert model.say(facts) == text
    model.save(tmp_path / name)
    assert files_in(tmp_path / name) == files_in(FOLDERS / name)

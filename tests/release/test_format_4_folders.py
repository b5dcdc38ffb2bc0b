"""The stored folder of format 4 loads whole, and says what it said."""

import kbtag
from tests.release.support import FORMAT_2, STORED, entries_in, files_in, read_json

TENTS = STORED.with_name("format-4") / "attributes"
SAID = {
    "seen": "Fell Lite is a heavy orange dome tent. It is made by Ormund.",
    "stranger": "Gill 2 is a lightweight dome tent.",
    "maker": "Gill 2 is a tent made by Hale Ltd.",
    "list": "Crag One is a grey tent. It is not waterproof. It suits spring and autumn.",
    "suggest": "Do you like pyramid tents? Try Gill 2.",
    "ask": "Which maker do you prefer?",
}


def test_it_loads_whole_and_is_saved_as_it_was():
    model = kbtag.load(TENTS)
    assert read_json(TENTS / "model.json")["format_version"] == 4
    assert len(model.grammar.entries) == len(entries_in(TENTS)) == 50
    model.save("copy")
    assert files_in("copy") == files_in(TENTS)


def test_it_says_what_it_said():
    results = kbtag.load(TENTS).realise(FORMAT_2 / "inputs/ask-tents.csv")
    assert {each.id: each.text for each in results if not each.backed_off} == SAID
    assert all(each.complete for each in results)

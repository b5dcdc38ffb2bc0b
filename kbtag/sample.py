"""Where the bundled sample lies: `train/`, `test/` and `lexicon.tsv`."""

from pathlib import Path

import corpora

SAMPLE = Path(corpora.__file__).with_name("sample")

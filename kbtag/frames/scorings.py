"""The names of the scorings, apart from their code so that `--help` need not load it."""

SCORINGS = ("m1", "m2", "m2-ling", "full")
DEFAULT_SCORING = "full"

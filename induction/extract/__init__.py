"""Extract: cuts a sentence into elementary trees, each with the facts that it says."""

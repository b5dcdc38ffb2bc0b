"""Measures of a text: BLEU, chrF++ and faithfulness to its input."""

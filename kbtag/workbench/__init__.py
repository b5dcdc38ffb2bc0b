"""For looking into results: explanations, drawings, the report, comparisons and ratings."""

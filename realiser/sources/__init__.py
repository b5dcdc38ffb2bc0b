"""The sources of wordings, each of which offers entries for some facts."""

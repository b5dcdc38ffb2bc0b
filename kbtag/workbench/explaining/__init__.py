"""Why a sentence came out as it did, and what a training sentence teaches."""

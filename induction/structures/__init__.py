"""The values that the stages of induction pass along: sentences, mentions and cut trees."""

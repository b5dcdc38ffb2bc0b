"""The metrics that no maintained package computes as published tables have them."""

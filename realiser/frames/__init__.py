"""Saying an event with a frame: the choice of frame and role mapping, and the sentence."""

"""Verbalising events with frames learnt from text: the API, the model folder, the commands."""

"""Dialogs. None blocks in `exec`: each is opened, and reports through its signals."""

"""The state of the app and every change to it. QtCore only."""

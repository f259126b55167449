"""The text records of clubs, sites and tournaments."""

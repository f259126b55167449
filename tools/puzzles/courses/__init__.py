"""The `PLAN` of each course, in a module that is named after it."""

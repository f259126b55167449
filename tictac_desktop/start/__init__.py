"""What makes a launch quick. Where any of it does not apply, the app starts all the same."""

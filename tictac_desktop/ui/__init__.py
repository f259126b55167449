"""Windows and widgets. They report intents to the controller and draw what it says."""

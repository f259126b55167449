"""What the frozen pbrain-tictac runs."""

from tictac_desktop.ai.gomocup import main

raise SystemExit(main())

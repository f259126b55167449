"""What the frozen tictac-desktop runs."""

from tictac_desktop.app import main

raise SystemExit(main())

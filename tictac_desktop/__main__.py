from tictac_desktop.app import main

raise SystemExit(main())

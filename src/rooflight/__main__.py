"""`python -m rooflight` is the `rooflight` command."""

import sys

from rooflight.cli.main import main

sys.exit(main())

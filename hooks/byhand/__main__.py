"""`python -m byhand`."""

import sys

from byhand.hosts.cli import main

sys.exit(main())

import sys

from kbtag.cli import main

sys.exit(main())

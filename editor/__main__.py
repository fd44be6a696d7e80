"""`python -m editor` is the `roomwright` command."""

import sys

from editor.cli import main

if __name__ == "__main__":
    sys.exit(main())

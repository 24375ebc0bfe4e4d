import sys

from gamereel.cli import main

sys.exit(main())

"""The benchmarks. They, and the processes that they start, all run as of one day."""

import os

AS_OF = "2026-01-01"
os.environ["KBTAG_AS_OF"] = AS_OF

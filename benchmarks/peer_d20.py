"""d20's side of the rolls. Like Rulewright, it keeps what it has parsed."""

import sys

import d20
from timing import best, mean_and_error, report

seconds, totals = best(lambda: [d20.roll(sys.argv[1]).total for _ in range(5_000)], 5)
report(seconds / len(totals), mean_and_error(totals))

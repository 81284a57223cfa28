"""Check a learner's function: a pass, or each mistake with the smallest input that shows it.

>>> report = check("dice421.sort", lambda rolls: sorted(rolls, reverse=True))
>>> report.passed, report.topics["plain"]
(False, True)
"""

from arbitre._model.report import Finding, Report
from arbitre.checking._check import check

__all__ = ["Finding", "Report", "check"]

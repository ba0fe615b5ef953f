"""The season at court, with Python in the browser."""

from tests.browser.harness import PHONE
from tests.browser.test_career import win_the_first


def test_a_commissions_record_earns_its_gold_here_too(visit):
    win_the_first(visit(device=PHONE))

"""The examples in the manual, for tests to run."""

import re

from tests.support.servers import ROOT


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)

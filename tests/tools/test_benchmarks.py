"""The docs' commands for strength still run. Their figures are not judged here."""

import re
import subprocess
import sys

import pytest

from sitekit import ROOT


@pytest.mark.parametrize(
    "command",
    [
        "factor_friends.py any-card beginner --games 2",
        "factor_friends_ladder.py rungs frog --games 10",
        "factor_friends_ladder.py learning frog --games 10",
        "cyclic.py ladder --games 1",
        "cyclic.py people child --games 1",
        "cyclic.py strength medium builder --games 2",
    ],
)
def test_a_benchmark_plays_its_games_and_prints_a_share(command):
    run = [sys.executable, *command.split()]
    printed = subprocess.run(run, cwd=ROOT / "bench", capture_output=True, text=True, check=False)
    assert printed.returncode == 0, printed.stderr
    assert re.search(r"\d%", printed.stdout)

"""Whatever goes wrong between honest people, they can finish, and nobody sees too much."""

from collections import Counter

import pytest

from numbertable.features.by_link import page, saving
from numbertable.features.by_link.correspondence import Correspondence, Parting
from support import two_devices

pytestmark = pytest.mark.cpython_only

# In 19 a backup catches up. In 29 two guests answer different invitations. In 210 the host looks
# at her own, and is then asked for a rematch. In 222 the last link's reader has to send it back.
SEEDS = (*range(13), 19, 29, 49, 210, 222)


def test_no_history_is_stuck_or_leaks():
    seen = sum(map(two_devices.run, SEEDS), Counter())
    reached = "The game went two ways", "Did you make these moves?", "asked who is looking"
    reached += "This seat is taken", "guests turned away", "links carried", "opened in browser"
    reached += ("cards lost",)
    actions = (action.__name__ for action in two_devices.ACTIONS)
    assert [each for each in (*actions, *reached, "hands on show") if not seen[each]] == []


def last_to_come(shelf, game_id):
    entries = saving.entries_of(shelf, game_id)
    return max(entries, key=lambda entry: entry.number).seat if entries else 1


def always_agreeing(side, letter, agreed, receive=Correspondence.receive):
    return receive(side, letter, agreed=True)


def taking_any_answer(side, letter, parting=Correspondence.parting):
    found = parting(side, letter)
    return found._replace(yields=found.can_follow) if found and found.why == "taken" else found


FAULTS = {
    "Dropped": (Correspondence, "parting", taking_any_answer),
    "Stuck": (Parting, "can_follow", False),
    "Leak": (page, "holder", last_to_come),
    "Untold": (Correspondence, "receive", always_agreeing),
}
FIRST_SHOWN_BY = {"Dropped": 11, "Stuck": 2, "Leak": 1, "Untold": 1}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_model_finds_a_fault_that_is_planted(fault, monkeypatch):
    monkeypatch.setattr(*FAULTS[fault])
    with pytest.raises(getattr(two_devices, fault)):
        for seed in SEEDS[SEEDS.index(FIRST_SHOWN_BY[fault]) :]:
            two_devices.run(seed)

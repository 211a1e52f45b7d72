"""The page's secrets come from the system's randomness, which a test replaces with its own."""

import os
import random
import secrets

import pytest

import numbertable as nt
from numbertable.games.factor_friends.by_link.lines import new_secret
from numbertable.storage.save import new_seed


def test_a_test_draws_what_follows_from_its_name(request):
    chance = random.Random(f"{request.node.nodeid} {os.environ.get('NUMBER_TABLE_SEED')}")
    assert random.random() == random.Random(chance.getrandbits(64)).random()
    assert (os.urandom(8), secrets.token_bytes(8)) == (chance.randbytes(8), chance.randbytes(8))


@pytest.mark.parametrize("draw", [new_seed, lambda: nt.new("cyclic"), lambda: new_secret((1, 2))])
def test_seeding_the_random_module_foretells_no_secret(draw):
    drawn = []
    for _ in range(2):
        random.seed(1)
        drawn.append(draw())
    assert drawn[0] != drawn[1]

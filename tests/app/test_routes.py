"""Which page an address opens."""


def test_an_address_that_leads_nowhere_leads_home(user):
    addresses = ("game", "game/", "game/-1", "game/٣", "game/1/2", "game/" + "9" * 5000, "%00")
    for address in (*addresses, "play/chess", "setup", "learn/chess", "replay/7", "z=", "record="):
        user.go(f"#{address}")
        assert (user.screen, user.address) == ("home", ""), address
    assert user.records() == {}

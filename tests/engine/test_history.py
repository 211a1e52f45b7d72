from numbertable.engine.history import History


def test_a_history_keeps_its_order_across_pages_and_never_changes():
    steps = [History()]
    for item in range(600):
        steps.append(steps[-1].then(item))
    for count in (0, 1, 255, 256, 257, 512, 513, 600):
        assert (len(steps[count]), list(steps[count])) == (count, list(range(count)))


def test_a_long_history_shares_its_full_pages_instead_of_copying_them():
    history = History()
    for item in range(2000):
        history = history.then(item)
    longer = history.then("more")
    assert longer.pages is history.pages and len(longer.latest) <= 256

from stats import best, spread


def test_best():
    assert best([70, 90, 80]) == 90


def test_spread():
    assert spread([70, 55, 90]) == 35

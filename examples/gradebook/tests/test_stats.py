from stats import mean, spread


def test_mean():
    assert mean([60, 70, 80]) == 70


def test_spread():
    assert spread([70, 55, 90]) == 35

import pytest

import kbtag


@pytest.fixture(scope="session")
def english():
    return kbtag.load("english")


@pytest.fixture(scope="session")
def sample():
    return kbtag.induce(kbtag.SAMPLE / "train", without=["tuning"])


@pytest.fixture(scope="session")
def kbgen(shared):
    return kbtag.induce(shared / "kbgen")


@pytest.fixture(params=["english", pytest.param("kbgen", marks=pytest.mark.slow)])
def either(request):
    return request.getfixturevalue(request.param)

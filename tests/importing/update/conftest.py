import pytest

from support.clubs import MAY, Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path)
    assert club.run(MAY).code == 0
    return club

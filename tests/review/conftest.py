import pytest

from tests.review.bundles import Team


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path / "queue.sqlite")

import pytest

from tests.releases.stored import RELEASES, honours, unpack
from tests.support.server import Server


@pytest.mark.any_store
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_releases_database_opens_and_its_matches_go_on(release, tmp_path):
    unpack(release, tmp_path)
    with Server(tmp_path) as server:
        honours(server, release)
    assert "There is no admin yet" not in server.log
    assert "Traceback" not in server.log

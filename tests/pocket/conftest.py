import shutil

import pytest

from tests.browser.conftest import axe, browser, need  # noqa: F401
from tests.pocket.static_host import StaticHost
from tests.pocket.visitor import PocketVisitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    from tools.site.build import build

    need(any(map(shutil.which, ["micromamba", "mamba", "conda"])), "the site needs micromamba")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def host(site):
    with StaticHost(site) as started:
        yield started


@pytest.fixture
def visit(browser, host):  # noqa: F811
    """Opens phones. A console error or a request to another site fails the test."""
    visitors = []

    def open_phone(server=host, **options):
        visitors.append(PocketVisitor(browser, server, **options))
        return visitors[-1]

    yield open_phone
    for visitor in visitors:
        visitor.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []

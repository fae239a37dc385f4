import pytest

from tests.support.indexing import opened


@pytest.fixture
async def index(index_settings, tmp_path):
    async with opened(index_settings, tmp_path) as index:
        yield index

import shutil
from pathlib import Path

import pytest
from desktop import Desktop
from studio import Gimp, new_image


@pytest.fixture
def desktop():
    for folder in "plug-in-settings", "deckle":
        shutil.rmtree(Path(Gimp.directory()) / folder, ignore_errors=True)
    image, _ = new_image(480, 360, (0.3, 0.7, 0.5, 1), Gimp.Precision.U8_NON_LINEAR)
    result = Desktop(image)
    yield result
    result.close()

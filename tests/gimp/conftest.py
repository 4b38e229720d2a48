"""Keeps tests apart, and fails any during which Deckle printed a warning, or GIMP refused a call."""

import os
import re
from pathlib import Path

import pytest
from studio import Gimp

COMPLAINT = re.compile(r"^.*(?:\(deckle:\d+\)|deckle.*(?:WARNING|CRITICAL|fatal)|mnemonic"
                       r"|error for procedure 'gimp-).*$", re.M)


@pytest.fixture(autouse=True)
def clean_gimp():
    log = Path(os.environ["DECKLE_LOG"])
    start = log.stat().st_size
    yield
    for image in Gimp.get_images():
        image.delete()
    complaints = COMPLAINT.findall(log.read_bytes()[start:].decode(errors="replace"))
    # GIMP may close the pipe before a finished plug-in has said goodbye.
    assert [line for line in complaints if "gimp_flush()" not in line and "DEBUG" not in line] == []


@pytest.fixture
def data():
    folder = Path(os.environ.get("DECKLE_DATA", "none"))
    if not folder.is_dir():
        pytest.skip("the third-party test files are absent")
    return folder

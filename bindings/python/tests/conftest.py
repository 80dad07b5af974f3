"""`ECC19` is the path of the command, which simulates a board."""

import os
import subprocess

import pytest

import ecc19


@pytest.fixture
def engine():
    with ecc19.Engine() as engine:
        yield engine


@pytest.fixture(scope="session")
def command():
    return os.environ["ECC19"]


@pytest.fixture(scope="session")
def port(command):
    arguments = [command, "board", "--core", "standard"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as board:
        try:
            port = board.stdout.readline().strip()
            assert port, "the simulated board did not start"
            yield port
        finally:
            board.kill()

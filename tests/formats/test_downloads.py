import json

import pytest

from tests.formats.loopback import TABLE, serving
from tests.formats.made_files import cells, written
from workbench.cli import main
from workbench.formats import FileError, downloads
from workbench.formats.downloads import download


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "downloads_folder", lambda: tmp_path / "downloads")
    with serving() as address:
        yield address


def quietly(address):
    return download(address, lambda share, text: None)


def test_a_copy_is_kept_once_and_never_replaced(site, capsys):
    shares = []
    path = download(f" {site}/my plants.csv#top", lambda share, text: shares.append(share))
    assert (path.name, path.read_bytes(), shares[-1]) == ("my plants.csv", TABLE, 1)
    assert quietly(f"{site}/moved?/my%20plants.csv") == path
    assert main(["convert", "sample:iris", str(path)]) == 1 and "read-only" in capsys.readouterr().err


def test_the_servers_name_for_it_leads_to_no_other_folder(site, tmp_path):
    path = quietly(f"{site}/export")
    assert path.parent.parent == tmp_path / "downloads" and cells(path)[1] == [1, "a"]


def test_commands_take_an_address_for_any_file_that_they_read(site, capsys):
    address = f"{site}/moved?{site}/my%20plants.csv"
    assert main(["classify", address, "IBk", "--test", address, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accuracy"] == 100


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("absent.csv", "answers 404 Not Found"),
        ("short.csv?100", "broke off"),
        ("short.csv?999999", "over the limit"),
        ("unmeasured.csv", "over the limit"),
    ],
)
def test_a_download_that_fails_leaves_nothing(site, tmp_path, monkeypatch, page, message):
    monkeypatch.setattr(downloads, "MAX_FILE_BYTES", 1_000)
    with pytest.raises(FileError, match=message):
        quietly(f"{site}/{page}")
    assert not list(tmp_path.glob("downloads/*"))


def test_a_silent_or_slow_server_is_given_up(site, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_SILENT_SECONDS", 0.3)
    with pytest.raises(FileError, match=r"sent nothing for 0\.3 seconds"):
        quietly(f"{site}/stalls.csv")
    monkeypatch.setattr(downloads, "MAX_SILENT_SECONDS", 30)
    monkeypatch.setattr(downloads, "MAX_DOWNLOAD_SECONDS", -1)
    with pytest.raises(FileError, match="took longer"):
        quietly(f"{site}/stalls.csv")


def test_only_the_web_is_read(site, tmp_path):
    local, ftp = written(tmp_path / "a.csv", TABLE).as_uri(), site.replace("http", "ftp")
    for address in (local, ftp, f"{site}/moved?{ftp}", site.replace("//", "//me:secret@"), "plants.csv"):
        with pytest.raises(FileError, match="Only addresses"):
            quietly(address)
    with pytest.raises(FileError, match="answers 302"):
        quietly(f"{site}/moved?{local}")

import json

import numpy as np
import pytest
from PIL import Image

from tests.formats.made_files import cells, picture_folder, written
from workbench.cli import main
from workbench.formats import FileError, ImportSettings, open_table
from workbench.formats.destinations import Holds, Input, check_destination
from workbench.formats.pictures import reader


def test_a_folder_gives_pixels_a_class_and_the_names_of_its_files(tmp_path):
    written(picture_folder(tmp_path) / "sun" / "broken.png", (tmp_path / "sun" / "1.png").read_bytes()[:200])
    opened = open_table(tmp_path)
    data = opened.data
    assert (len(data), len(data.schema.inputs), data.schema.class_attribute.labels) == (
        12,
        1024,
        ("sky", "sun"),
    )
    assert (
        data.column("file")[0] == "sky/0.png"
        and data.column("grey_1_32")[0] < 60 < data.column("grey_32_1")[0]
    )
    assert ["sun/broken.png" in note.text for note in opened.notes if note.warning] == [True]
    assert open_table(tmp_path, opened.settings).data.equals(data)


def test_pictures_are_read_as_they_are_seen(tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.fromarray(np.array([[0, 50], [100, 150]], np.uint8)).save(tmp_path / "a.png", exif=turned)
    Image.fromarray(np.array([[0, 256], [32768, 65535]], np.uint16)).save(tmp_path / "b.png")
    Image.new("RGBA", (2, 2), (0, 0, 0, 0)).save(tmp_path / "c.png")
    Image.new("RGB", (9, 5), (255, 0, 10)).save(tmp_path / "d.bmp")
    rows = cells(tmp_path, picture_size=2)
    assert rows[1:4] == [["a.png", 100, 0, 150, 50], ["b.png", 0, 1, 128, 255], ["c.png", *[255] * 4]]
    names, *_, last = cells(tmp_path, picture_size=2, colour=True)
    assert (names[1:4], last[1:4]) == (["red_1_1", "green_1_1", "blue_1_1"], [255, 0, 10])
    assert open_table(tmp_path).data.schema.class_index is None


def test_new_pictures_get_the_size_and_colours_of_the_training_data(tmp_path, capsys):
    folder, model = picture_folder(tmp_path / "photos"), str(tmp_path / "a.model")
    trained = ["classify", str(folder), "IBk -K 3", "--picture-size", "4", "--colour", "--json"]
    assert main([*trained, "--test", str(folder), "--save", model]) == 0
    assert json.loads(capsys.readouterr().out)["confusion"] == [[6, 1], [0, 5]]
    for new, answers in ((folder / "sky", ["sky"] * 6 + ["sun"]), (folder / "sun" / "1.png", ["sun"])):
        assert main(["predict", model, str(new), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["predictions"] == answers


def test_refusals(tmp_path, monkeypatch):
    folder = picture_folder(tmp_path / "train")
    with pytest.raises(FileError, match="parts of a split"):
        open_table(tmp_path)
    with pytest.raises(FileError, match="open a folder of them"):
        open_table(folder / "sun" / "1.png")
    with pytest.raises(FileError, match="in a folder that is read"):
        check_destination(folder / "sun" / "1.png", Holds.OTHER, [Input(folder / "sun")])
    monkeypatch.setattr(reader, "MAX_PICTURE_PIXELS", 100)
    with pytest.raises(FileError, match="No picture could be read"):
        open_table(folder, ImportSettings(picture_size=2))

import math

import pytest

from tictac_desktop.storage.errors import ignore
from tictac_desktop.storage.formats.common.decoding import decode, read_json


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    assert decode(f"Zoë’s{line_end}game".encode(encoding)) == "Zoë’s\ngame"


def test_one_damaged_byte_in_our_own_file_spoils_one_character():
    data = '{"name": "黑方白方'.encode() + b'\xff"}'
    assert read_json(data, ignore).content == {"name": "黑方白方\ufffd"}


@pytest.mark.parametrize(
    ("text", "expected", "mended"),
    [
        ('My {old} [1]\r\n\r\n{"Theme": {"NAME": "Dark"}}\r\n', {"theme": {"NAME": "Dark"}}, True),
        ('{"a": [True, NULL,], "b": "True,]",}\nThe end', {"a": [True, None], "b": "True,]"}, True),
        ('{\u00a0"a": 1}', {"a": 1}, True),
        ('{\n"a": 1\n"b": " x\\n"\n}', {"a": 1, "b": " x\n"}, True),
        ('{"a": ' + "9" * 5000 + ', "b": 1}', {"a": math.inf, "b": 1}, False),
        (r'{"a": "\ud800 \ud83d\ude00 \\ud800 \uDC00"}', {"a": "\ufffd 😀 \\ud800 \ufffd"}, False),
    ],
    ids=range(6),
)
def test_json_as_people_leave_it(text, expected, mended):
    notices = []
    assert read_json(text, notices.append) == (expected, None)
    assert bool(notices) == mended


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "It is empty."),
        ("[1]", "Line 1: the text is not valid JSON."),
        ('{\n"a": 1,\n"b: 2\n}', "Line 3: the text is not valid JSON."),
        ('{"a": 1},\n"b": 2}', "Line 1: the text is not valid JSON."),
        ('{\n"a": "b', "Line 2: the file ends early."),
        ('{"a": ' + "[" * 100_000, "Line 1: its brackets are nested too deeply."),
    ],
    ids=range(6),
)
def test_bad_json_is_explained(text, message):
    assert str(read_json(text, ignore).fault) == message


@pytest.mark.parametrize("text", ["(;PB[{}];B[hh])", '{{"name": "{}"}}', "{}\n1. a3 f6"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in ("Zoë", "Jürgen", "Müller", "François", "Niño", "Groß", "Åsa")]
    + [(name, "gb2312") for name in ("黑方", "张三", "王伟")]
    + [(name, "cp1251") for name in ("Иван", "Ольга")]
    + [(name, "cp932") for name in ("やまだ", "中村茂")]
    + [(name, "big5") for name in ("陳大文", "林書豪")]
    + [(name, "cp949") for name in ("김철수", "이영희")],
)
def test_one_name_in_an_old_encoding_is_read_with_a_notice(text, name, encoding):
    notices = []
    assert decode(text.format(name).encode(encoding), notices.append) == text.format(name)
    assert len(notices) == 1


@pytest.mark.parametrize(
    ("data", "reported"), [("黑方\ufffd".encode(), 0), (b"\xc3\xa9" * 9 + b"\xff", 1)]
)
def test_only_a_damaged_byte_is_reported(data, reported):
    notices = []
    decode(data, notices.append)
    assert len(notices) == reported

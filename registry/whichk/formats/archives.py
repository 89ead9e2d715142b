"""Gzip and zip files, opened within the limits of `whichk.schema.limits`."""

import gzip
import io
import struct
import sys
import zipfile
import zlib
from typing import Any

from whichk.formats.files import parse_json
from whichk.schema import limits
from whichk.schema.problems import WhichkError
from whichk.schema.text import decode

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZSTANDARD = 93
_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    zstd.ZstdError,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def gunzipped(data: bytes, file: object) -> bytes:
    """What gzip data expands to. Other data comes back as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    limit = min(limits.MAX_FILE_BYTES, limits.expansion_allowed(len(data)))
    try:
        stream: Any = gzip.GzipFile(fileobj=io.BytesIO(data))
        if stream.seek(limit + 1) > limit:  # measures it without holding it
            raise limits.too_large(file, limit)
        stream.rewind()
        return limits.read_bounded(stream, file, limit)
    except _DAMAGED as error:
        raise _damaged(file, error) from None


def is_zip(data: bytes) -> bool:
    """Whether the bytes start as a zip archive does."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """A zip archive whose members are read into memory, so no name in it can lead to a path.

    Opening it checks the declared sizes, and no member is read past its own. So it also vets
    an archive, such as a workbook, before another library opens it.
    """

    def __init__(self, data: bytes, file: object) -> None:
        self.data, self._file = data, file
        if data.count(b"PK\x01\x02") > limits.MAX_ARCHIVE_MEMBERS:
            cause = f"this has more members than the limit of {limits.MAX_ARCHIVE_MEMBERS:,}"
            raise WhichkError(cause, "check that it is the right file", file)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGED as error:
            raise _damaged(file, error) from None
        members = self._zip.infolist()
        allowed = limits.expansion_allowed(len(data))
        if sum(member.file_size for member in members) > allowed:
            cause = f"this expands to more than the limit of {allowed / limits.MB:,.0f} MB"
            raise WhichkError(f"{cause} for its size", "check that it is the right file", file)
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, _ZSTANDARD):
                cause = f"this is packed with zip method {member.compress_type}"
                raise WhichkError(cause, "pack it with Deflate or Zstandard", file)
        self.names = list(dict.fromkeys(member.filename for member in members))
        """The members' names. Where a name repeats, the last member counts."""

    def read(self, name: str) -> bytes:
        """A member's bytes."""
        member, where = self._zip.getinfo(name), f"{self._file}/{name}"
        if member.file_size > limits.MAX_FILE_BYTES:
            raise limits.too_large(where)
        try:
            with self._open(member) as stream:
                data = limits.read_bounded(stream, where, member.file_size)
        except (*_DAMAGED, WhichkError) as error:
            raise _damaged(where, error) from None
        if zlib.crc32(data) != member.CRC:
            raise _damaged(where, "its checksum is wrong")
        return data

    def json(self, name: str) -> Any:
        """The JSON value in a member."""
        return parse_json(decode(self.read(name)), f"{self._file}/{name}")

    def _open(self, member: zipfile.ZipInfo) -> Any:
        if member.compress_type != _ZSTANDARD:
            return self._zip.open(member)
        # zipfile reads this method only from Python 3.14, and then only a member's first frame.
        name_size, extra_size = struct.unpack_from("<HH", self.data, member.header_offset + 26)
        start = member.header_offset + 30 + name_size + extra_size
        return zstd.ZstdFile(io.BytesIO(self.data[start : start + member.compress_size]))


def _damaged(file: object, why: object) -> WhichkError:
    why = "it is larger than it declares" if isinstance(why, WhichkError) else str(why)[:200]
    return WhichkError(f"this archive is damaged ({why})", "copy or download it again", file)

"""The whole registry as JSON: every record, with what whichk derives from it.

Each dossier and each claim has a line, so that two exports can be compared.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, repeat
from pathlib import Path

from whichk.formats.exporters.downloads import VERSION, Download, Dump, compact
from whichk.registry.loading import Registry
from whichk.schema.records import to_data
from whichk.schema.rubric import RUBRIC_VERSION

FORMAT = "whichk-export"


def _lines(dumps: Sequence[Dump]) -> bytes:
    return ",".join(
        f'\n{compact(dump.summary).removesuffix("}")},"record":{dump.record_json}}}'
        for dump in dumps
    ).encode()


@contextmanager
def _writing(registry: Registry, file: Path) -> Iterator[Callable[[bytes], object]]:
    head = f'"format":"{FORMAT}","version":{VERSION},"rubric":{RUBRIC_VERSION}'
    if compilation := registry.catalogue.compilation:
        head += f',\n"compilation":{compact(to_data(compilation))}'
    dossiers = ",".join(
        f"\n{compact({'slug': slug, **to_data(each)})}" for slug, each in registry.dossiers.items()
    )
    commas = chain([b""], repeat(b","))
    with file.open("wb") as stream:
        stream.write(f'{{{head},\n"dossiers":[{dossiers}\n],\n"claims":['.encode())
        yield lambda lines: stream.write(next(commas) + lines)
        stream.write(b"\n]}\n")


JSON = Download(_lines, _writing)

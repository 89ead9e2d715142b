"""From a site to its files. Nothing here knows MkDocs: the theme arrives as one shell."""

import os
import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from whichk.formats.exporters.downloads import Dump
from whichk.registry.parallel import Progress, collector_paused, in_chunks, quietly
from whichk.schema.problems import WhichkError
from whichk.site import pages
from whichk.site.contents import Made, Maker, Page, Site
from whichk.site.framing import encoded, framed, links_in
from whichk.site.pages import CLAIM_FILES
from whichk.site.pages.data import DOWNLOAD_FILES
from whichk.site.sitemap import sitemaps

_CLAIM_FILE = re.compile(rf"claims/(?P<id>[^/]+)/(?P<name>{'|'.join(map(re.escape, CLAIM_FILES))})")
_RELATIVE_LINK = re.compile(r'\b(?:href|src)="(?![a-zA-Z][\w+.-]*:|/)([^"?#]+)')
_GIVE_WAY = ("labs/", "gap/", "improve/", "review/", "claims/only/")
"""A manual could have pages here before whichk did, so such a page stands in place of ours."""


class Generator:
    """Every generated address of one site, and the means to write each."""

    def __init__(self, site: Site, shell: str, manual: Collection[str]) -> None:
        """`manual` holds the addresses of all that the theme writes."""
        self._site, self._shell = site, shell
        self._makers: dict[str, Maker] = dict(pages.contents(site))
        self.displaced = sorted(a for a in self._makers.keys() & manual if a.startswith(_GIVE_WAY))
        """The addresses at which the manual's page stands in place of ours."""
        for address in self.displaced:
            del self._makers[address]
        self._makers.update(sitemaps(site, [*manual, *self._makers]))
        if taken := sorted(filter(self.makes, manual)):
            cause = f'the manual has a page at "/{taken[0]}", which whichk generates'
            raise WhichkError(cause, "rename that file in the manual's folder")
        self._listed = {*self._makers, *manual}

    def makes(self, address: str) -> bool:
        """Whether this is a generated address."""
        return address in self._makers or self._claim_file(address) is not None

    def write(self, folder: Path, address: str) -> None:
        """Write one file."""
        if found := self._claim_file(address):
            made = CLAIM_FILES[found["name"]](self._site, Dump(self._site.registry, found["id"]))
        else:
            made = self._makers[address]()
        self._save(folder, {address: made})

    def write_all(self, folder: Path, progress: Progress = quietly) -> dict[str, str]:
        """Write every file. Returns each missing address with a page that links to it.

        The downloads grow here, from pieces that are made with each claim's own files.
        """
        registry = self._site.registry
        missing = dict.fromkeys(self._lacking(links_in(self._shell)), "")
        addresses = [address for address in self._makers if address not in DOWNLOAD_FILES]
        jobs, work = [*addresses, *map(_page_of, registry.claims)], partial(self._do, folder)
        with collector_paused(), ExitStack() as files:
            adders = []
            for address, download in DOWNLOAD_FILES.items():
                (folder / address).parent.mkdir(parents=True, exist_ok=True)
                adders.append(files.enter_context(download.writing(registry, folder / address)))
            done = in_chunks(work, jobs, progress, "Writing pages", slow=len(addresses))
            for links, pieces in files.enter_context(closing(done)):
                missing |= links
                for add, piece in zip(adders, pieces, strict=False):
                    add(piece)
        return missing

    def missing_from(self, address: str, html: str) -> set[str]:
        """The same for a page of the manual, whose links to our pages MkDocs cannot check."""
        paths = (posixpath.join("/", address, link) for link in _RELATIVE_LINK.findall(html))
        targets = {posixpath.normpath(unquote(path)).lstrip("/") for path in paths}
        return {target for target in self._lacking(targets) if self._lacking({f"{target}/"})}

    def _do(self, folder: Path, addresses: Sequence[str]) -> tuple[dict[str, str], list[object]]:
        """Write one address, or the files of several claims.

        Returns the missing links, and those claims' piece of each download.
        """
        ids = [found["id"] for found in map(self._claim_file, addresses) if found]
        if not ids:
            return self._save(folder, {each: self._makers[each]() for each in addresses}), []
        dumps, missing = [Dump(self._site.registry, id_) for id_ in ids], dict[str, str]()
        for name, make in CLAIM_FILES.items():
            files = {_page_of(dump.assessment.id) + name: make(self._site, dump) for dump in dumps}
            missing |= self._save(folder, files)
        return missing, [download.piece(dumps) for download in DOWNLOAD_FILES.values()]

    def _claim_file(self, address: str) -> re.Match[str] | None:
        found = _CLAIM_FILE.fullmatch(address)
        return found if found and found["id"] in self._site.registry.files else None

    def _lacking(self, addresses: set[str]) -> set[str]:
        return {address for address in addresses - self._listed if not self._claim_file(address)}

    def _save(self, folder: Path, files: Mapping[str, Made]) -> dict[str, str]:
        """Returns each address that the site lacks, with one of these pages that links to it."""
        contents, links = {}, dict[str, str]()
        for address, made in files.items():
            if isinstance(made, Page):
                made, targets = framed(self._shell, self._site.settings, address, made)
                links |= dict.fromkeys(targets, address)
            contents[address] = encoded(made) if isinstance(made, str) else made
        for address, content in contents.items():
            _store(f"{folder}/{file_of(address)}", content)
        return {target: links[target] for target in self._lacking(set(links))}


def _page_of(id_: str) -> str:
    return f"claims/{id_}/"


def file_of(address: str) -> str:
    """The file that an address is served from."""
    return f"{address}index.html" if address[-1:] in ("", "/") else address


def _store(file: str, content: bytes) -> None:
    """With three files for each claim, pathlib would cost more than the writing."""
    if not os.path.isdir(folder := file.rpartition("/")[0]):  # noqa: PTH112
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
    with open(file, "wb") as stream:  # noqa: PTH123
        stream.write(content)

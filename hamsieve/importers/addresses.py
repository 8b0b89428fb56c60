"""Old addresses, in the form in which `models.Redirect` keeps them."""

import re
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

from hamsieve.importers.records import THREADS, OldPost, digest
from hamsieve.text import one_line

# Starts the key of a draft that was made only to hold a thread.
THREAD_KEY = "thread:"
_LONGEST_PATH_BYTES = 2000
_SAME_PAGE = re.compile(r"utm_\w+|fbclid|gclid|ref|m|amp|replytocom|share|preview\w*")
_PAGE_ENDING = re.compile(r"(/index)?\.(html?|php|aspx?)$")


def _parts(link: str) -> SplitResult:
    try:
        return urlsplit(link)
    except ValueError:
        return urlsplit("")


def host_of(link: str) -> str:
    return _parts(link).netloc.lower().removeprefix("www.")


def path_of(link: str) -> str:
    return "".join(f"/{part}" for part in one_line(unquote(_parts(link).path)).split("/") if part)


def _query_of(link: str) -> list[tuple[str, str]]:
    return sorted(pair for pair in parse_qsl(_parts(link).query) if not _SAME_PAGE.fullmatch(pair[0]))


def redirects_for(*links: str) -> tuple[str, ...]:
    """What to redirect for these links. A query counts only where it is WordPress's number of the post."""
    found = []
    for link in links:
        path, query = path_of(link), _query_of(link)
        numbers = [pair for pair in query if pair[0] in ("p", "page_id")]
        if numbers or not query:
            found.append(f"{path}/?{urlencode(numbers[:1])}" if numbers else path)
    return tuple(dict.fromkeys(path for path in found if 0 < len(path.encode()) <= _LONGEST_PATH_BYTES))


def thread(ref: str, link: str, title: str, *other_links: str) -> OldPost:
    """The page that a comment service knew by this link, whatever its scheme, host and tracking."""
    path, query = path_of(link), urlencode(_query_of(link))
    stem = _PAGE_ENDING.sub("", path)
    fragment = _parts(link).fragment
    route = fragment if fragment.startswith(("!", "/")) else ""
    return OldPost(
        ref=ref,
        key=THREAD_KEY + (digest(stem, query, route) if link else digest(ref, title)),
        kind=THREADS,
        reason="as drafts, since no post matches",
        title=title or (f"{path}?{query}" if query else path) or host_of(link),
        slug="" if query or route else stem.rpartition("/")[2],
        addresses=redirects_for(*([] if route else [link]), *other_links),
        if_uncommented="without comments",
        site=host_of(link),
    )

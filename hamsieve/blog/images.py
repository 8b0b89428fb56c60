"""Images for posts."""

import hashlib
import io
from typing import IO

from hamsieve.database import writing
from hamsieve.errors import Refusal
from hamsieve.models import Upload, db

LARGEST_FILE = 25 * 1024 * 1024
MOST_PIXELS = 60_000_000
LONGEST_SIDE = 2400
# Not SVG, which can hold scripts.
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")


def _prepared(file: IO[bytes]) -> tuple[bytes, str]:
    """Saved afresh, which leaves behind the place and camera that a photo records."""
    from PIL import Image, ImageOps

    try:
        with Image.open(file, formats=_FORMATS) as image:
            # Phones save photos as MPO: a JPEG with further frames that no browser shows.
            kind = "JPEG" if image.format == "MPO" else str(image.format)
            frames = 1 if kind == "JPEG" else getattr(image, "n_frames", 1)
            if image.width * image.height * frames > MOST_PIXELS:
                raise Refusal(f"The image has more than {MOST_PIXELS // 1_000_000} million pixels.")
            saved = io.BytesIO()
            if frames > 1:
                image.save(saved, kind, save_all=True)
            else:
                upright = ImageOps.exif_transpose(image)
                upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
                upright.save(saved, kind, quality=88, icc_profile=image.info.get("icc_profile"))
            return saved.getvalue(), kind.lower()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Refusal("That file is not a JPEG, PNG, GIF or WebP image that can be read.") from error


def store(file: IO[bytes]) -> str:
    """Keep an uploaded image, and return its name under /uploads/."""
    content, kind = _prepared(file)
    name = f"{hashlib.sha256(content).hexdigest()[:24]}.{kind}"
    with writing():
        db.session.merge(Upload(name=name, media_type=f"image/{kind}", content=content))
    return name

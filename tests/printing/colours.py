"""A wide-gamut colour profile, as phones put in their photos."""

import struct

from PIL import ImageCms

_PRIMARIES = {b"rXYZ": (0.5151, 0.2412, -0.0011), b"gXYZ": (0.2920, 0.6922, 0.0419), b"bXYZ": (0.1571, 0.0666, 0.7841)}


def _display_p3():
    """Display P3 is sRGB with other primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for name, primary in _PRIMARIES.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(name) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(65536 * part) for part in primary))
    return bytes(profile)


DISPLAY_P3 = _display_p3()
BRICK, BRICK_IN_SRGB = (200, 80, 60), (216, 69, 50)  # One colour, in Display P3's numbers and in sRGB's.

from io import BytesIO

import zxingcpp
from PIL import Image


def scanned(picture):
    """What a camera reads in a part of a page."""
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(picture.screenshot())))
    return code.text

"""Renders the app's icon in every format that a package needs: render_icons.py SVG FOLDER."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def render(svg: QSvgRenderer, size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        svg.render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def main(svg_file: str, folder: Path) -> None:
    svg = QSvgRenderer(svg_file)
    if not svg.isValid():
        sys.exit(f"{svg_file} is not an SVG file")
    folder.mkdir(parents=True, exist_ok=True)
    images = [render(svg, size) for size in SIZES]
    for image in images:
        image.save(folder / f"tictac-{image.width}.png")
    largest = render(svg, 1024)
    sizes = [image.size for image in images if image.width <= 256]
    largest.save(folder / "tictac.ico", sizes=sizes, append_images=images)
    largest.save(folder / "tictac.icns", append_images=images)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

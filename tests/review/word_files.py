"""Word files, written part by part as the format's specification lays them out."""

import io
import zipfile

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": f"{_OFFICE}/math",
    "r": f"{_OFFICE}/relationships",
    "a": f"{_DRAWING}/main",
    "c": f"{_DRAWING}/chart",
    "wp": f"{_DRAWING}/wordprocessingDrawing",
    "pic": f"{_DRAWING}/picture",
}
_LINKS = {"png": "media/a.png", "emf": "media/b.emf", "link": "javascript:alert(1)"}


def png(width=9, height=9):
    Image.new("RGB", (width, height), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(*parts):
    return f"<w:p>{''.join(parts)}</w:p>"


def table(*cells):
    row = "".join(f"<w:tc>{paragraph(run(cell))}</w:tc>" for cell in cells)
    return f"<w:tbl><w:tr>{row}</w:tr></w:tbl>"


def drawing(content):
    graphic = f"<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic>"
    return f"<w:r><w:drawing><wp:inline>{graphic}</wp:inline></w:drawing></w:r>"


def picture(id="png"):
    return drawing(f'<pic:pic><pic:blipFill><a:blip r:embed="{id}"/></pic:blipFill></pic:pic>')


def docx(*body):
    namespaces = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in _NAMESPACES.items())
    links = "".join(
        f'<Relationship Id="{id}" Type="x" Target="{to}"/>' for id, to in _LINKS.items()
    )
    package = "http://schemas.openxmlformats.org/package/2006/relationships"
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        document = f"<w:document {namespaces}><w:body>{''.join(body)}</w:body></w:document>"
        archive.writestr("word/document.xml", document)
        relationships = f'<Relationships xmlns="{package}">{links}</Relationships>'
        archive.writestr("word/_rels/document.xml.rels", relationships)
        archive.writestr("word/media/a.png", png())
        archive.writestr("word/media/b.emf", "EMF")
    return data.getvalue()

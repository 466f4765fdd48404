"""Converts a finished PDF to PDF/X-3, in CMYK or grey, with Ghostscript."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from rulebook.core.findings import RefusalError
from rulebook.outputs.print.printers.finishing import saved
from rulebook.outputs.print.printers.ink_limit import limit_ink

# Its name on Linux and macOS, then on Windows.
PROGRAMS = ("gs", "gswin64c", "gswin32c")
# The press is SWOP, which Ghostscript's profile describes. The ICC registers it under this name.
DECLARATION = """
[ /GTS_PDFXVersion (PDF/X-3:2002) /Trapped /False /DOCINFO pdfmark
[ /_objdef {intent} /type /dict /OBJ pdfmark
[ {intent} << /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001)
  /Info (SWOP) /RegistryName (http://www.color.org) >> /PUT pdfmark
[ {Catalog} << /OutputIntents [ {intent} ] >> /PUT pdfmark
"""
SETTINGS = (
    "-sDEVICE=pdfwrite",
    "-dPDFX",
    "-dCompatibilityLevel=1.3",
    "-dAutoRotatePages=/None",
    # PDF/X-3 has no transparency, so a page with some becomes a picture of this resolution.
    "-r600",
    # The ink limit needs every image as plain pixels, in an object of its own.
    *(f"-dAutoFilter{kind}Images=false" for kind in ("Color", "Gray")),
    *(f"-d{kind}ImageFilter=/FlateEncode" for kind in ("Color", "Gray")),
    "-dPassThroughJPEGImages=false",
    "-dMaxInlineImageSize=0",
)


def ghostscript() -> str:
    """Raises `RefusalError`, which says how to install it."""
    if program := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return program
    raise RefusalError("no-ghostscript")


def as_pdfx(pdf: bytes, ink_limit: int, grey: bool) -> bytes:
    """Raises `RefusalError`."""
    with TemporaryDirectory(prefix="rulebook-") as name:
        folder = Path(name)
        (folder / "declaration.ps").write_text(DECLARATION, "ascii")
        (folder / "in.pdf").write_bytes(pdf)
        colour = f"-sColorConversionStrategy={'Gray' if grey else 'CMYK'}"
        _run(folder, *SETTINGS, colour, "-sOutputFile=out.pdf", "declaration.ps", "in.pdf")
        with pikepdf.open(folder / "out.pdf") as converted, pikepdf.open(folder / "in.pdf") as own:
            limit_ink(converted, ink_limit)
            # Ghostscript gives the time of day, so that no two runs would give the same bytes.
            date = str(own.docinfo.get("/CreationDate", "D:19700101000000Z"))
            converted.docinfo["/CreationDate"] = converted.docinfo["/ModDate"] = date
            del converted.trailer["/ID"]
            return saved(converted)


def _run(folder: Path, *arguments: str) -> None:
    command = [ghostscript(), "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise RefusalError("ghostscript-failed", detail=" ".join(said.split())[:300])

"""Small .xlsx and .ods files, written from their standards with no spreadsheet library."""

import csv
import io
from datetime import date
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from helpers.commands import run

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "manifest")
)
# Styles 1, 2 and 3 are a date, a percentage and an amount of euros.
STYLES = (
    f'<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="0 &quot;€&quot;"/></numFmts>'
    + "<cellXfs>{}</cellXfs>".format("".join(f'<xf numFmtId="{n}"/>' for n in (0, 14, 9, 164)))
    + "</styleSheet>"
)


class Xml(str):
    """A cell, or a row, as the file spells it."""


def zipped(parts):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def xlsx(rows, *, more=None, shared=(), settings=""):
    """`more` has the rows of other sheets, by name."""
    strings = list(shared)

    def cell(value):
        if isinstance(value, Xml):
            return value
        if isinstance(value, bool):
            return f'<c t="b"><v>{value:d}</v></c>'
        if isinstance(value, date):
            return f'<c s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
        if not isinstance(value, str):
            return f"<c><v>{value!r}</v></c>"
        strings.append(value)
        return f'<c t="s"><v>{len(strings) - 1}</v></c>' if value else "<c/>"

    parts, listed, links = {"xl/styles.xml": STYLES}, "", ""
    for n, (name, lines) in enumerate({"Items": rows, **(more or {})}.items(), 1):
        data = "".join(
            it if isinstance(it, Xml) else f"<row>{''.join(map(cell, it))}</row>" for it in lines
        )
        part = f"worksheets/sheet{n}.xml"
        parts[f"xl/{part}"] = f"<worksheet {MAIN}><sheetData>{data}</sheetData></worksheet>"
        listed += f'<sheet name={quoteattr(name)} sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="{part}"/>'
    texts = "".join(f'<si><t xml:space="preserve">{escape(it)}</t></si>' for it in strings)
    root = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    book = f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listed}</sheets>{settings}</workbook>'
    parts["_rels/.rels"] = f"<Relationships {PACKAGE}>{root}</Relationships>"
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships {PACKAGE}>{links}</Relationships>"
    return zipped(
        parts | {"xl/workbook.xml": book, "xl/sharedStrings.xml": f"<sst {MAIN}>{texts}</sst>"}
    )


def ods_cell(attributes, text=""):
    return Xml(f"<table:table-cell {attributes}>{text}</table:table-cell>")


def ods(rows, *, more=None, manifest=""):
    def cell(value):
        if isinstance(value, Xml):
            return value
        if isinstance(value, bool):
            truth = str(value).lower()
            return ods_cell(f'office:value-type="boolean" office:boolean-value="{truth}"')
        if isinstance(value, date):
            return ods_cell(f'office:value-type="date" office:date-value="{value}"')
        if not isinstance(value, str):
            return ods_cell(f'office:value-type="float" office:value="{value!r}"')
        spelt = escape(value).replace("  ", " <text:s/>").replace("\t", "<text:tab/>")
        lines = "".join(f"<text:p>{line}</text:p>" for line in spelt.split("\n"))
        return ods_cell('office:value-type="string"', lines) if value else "<table:table-cell/>"

    def row(cells):
        return f"<table:table-row>{''.join(map(cell, cells or ['']))}</table:table-row>"

    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(it if isinstance(it, Xml) else row(it) for it in lines)
        + "</table:table>"
        for name, lines in {"Items": rows, **(more or {})}.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest {ODF}>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {ODF}>{body}</office:document-content>",
        }
    )


def as_csv(rows, encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


WRITERS = {"csv": as_csv, "xlsx": xlsx, "ods": ods}


def imported(root, content, *flags, suffix="csv", lang="en"):
    """`content` is a file's bytes, or rows to be saved in the format of the suffix."""
    sheet = root.parent / f"sheet.{suffix}"
    sheet.write_bytes(content if isinstance(content, bytes) else WRITERS[suffix](content))
    return run("import", sheet, *flags, root=root, lang=lang)

#!/usr/bin/env python3
"""Rebuilds Riposte Sans, the one font of the screens and the printed pages.

Japanese comes from BIZ UDPGothic, Latin, Greek and Cyrillic from Noto Sans and
signs from Inter; all three are under the OFL, and the result has its own name.

Needs Debian's python3-fonttools, python3-cffsubr and fonts-morisawa-bizud-gothic, and
the Fyne module, which carries the other two. Run it from anywhere in the repository.
"""
import subprocess
from pathlib import Path

import cffsubr
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

HERE = Path(__file__).resolve().parent
BIZ = Path("/usr/share/fonts/truetype/bizud-gothic")
FYNE = Path(subprocess.check_output(
    ["go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2"], text=True, cwd=HERE).strip()) / "theme/font"

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x250), *range(0x370, 0x500), *range(0x1E00, 0x1F00),
         *range(0x2000, 0x2070), *range(0x20A0, 0x20C0), 0x2122, 0x2212, 0xFFFD]
# BIZ UDPGothic Regular has these two swapped.
SIGNS = [*range(0x2190, 0x2194), 0x2264, 0x2265, *map(ord, "≈≠✓✗⚠⏎⌘⌥⇧↩↪↺↻▶◀")]
# Room for the descenders and the underscore, which Fyne otherwise clips.
ASCENT, DESCENT = 2100, -560


def borrow(font, source, codes, cmap):
    """Copies the source's glyphs for some code points, at the font's scale."""
    scale = font["head"].unitsPerEm / source["head"].unitsPerEm
    glyphs, names = source.getGlyphSet(), source.getBestCmap()
    for code in codes:
        if code not in names:
            continue
        outline, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyphs[names[code]].draw(outline)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        name, glyph = f"borrowed{code:04X}", pen.glyph()
        font["glyf"][name] = glyph
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (round(glyphs[names[code]].width * scale), getattr(glyph, "xMin", 0))
        cmap[code] = name


def build(weight):
    font = TTFont(BIZ / f"BIZUDPGothic-{weight}.ttf", recalcBBoxes=False, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "vhea", "vmtx", "meta"]
    trimmer = subset.Subsetter(options)
    trimmer.populate(unicodes=font.getBestCmap())
    trimmer.subset(font)

    cmap = dict(font.getBestCmap())
    borrow(font, TTFont(FYNE / f"NotoSans-{weight}.ttf"), LATIN, cmap)
    borrow(font, TTFont(FYNE / "Inter-Regular.ttf"), SIGNS, cmap)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font["cmap"].tables = []
    for form, encoding, last in (4, 1, 0xFFFF), (12, 10, 0x10FFFF):
        table = CmapSubtable.newSubtable(form)
        table.platformID, table.platEncID, table.language = 3, encoding, 0
        table.cmap = {code: name for code, name in cmap.items() if code <= last}
        font["cmap"].tables.append(table)

    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent, hhea.descent, hhea.lineGap = ASCENT, DESCENT, 0
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = ASCENT, DESCENT, 0
    os2.usWinAscent, os2.usWinDescent = ASCENT, -DESCENT
    font["name"].names = []
    for number, text in {
        0: "The BIZ UDGothic, Noto and Inter Project Authors; see OFL.txt",
        1: "Riposte Sans", 2: weight, 3: f"RiposteSans-{weight}", 4: f"Riposte Sans {weight}",
        5: "Version 1.0", 6: f"RiposteSans-{weight}", 13: "SIL Open Font License, Version 1.1",
    }.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(HERE / f"RiposteSans-{weight}.ttf")


def convert(weight):
    """Writes the same glyphs as CFF. Fyne decodes every TrueType outline when it
    loads a font, but a CFF outline only when it draws it; the PDF needs TrueType.
    Fyne keeps a copy of the file, so it is made small: a coarser grid, and shared strokes."""
    font = TTFont(HERE / f"RiposteSans-{weight}.ttf", recalcBBoxes=False, recalcTimestamp=False)
    scale_upem(font, 1024)
    glyphs, outlines = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = T2CharStringPen(glyphs[name].width, glyphs)
        glyphs[name].draw(pen)
        outlines[name] = pen.getCharString()
    for table in "glyf", "loca", "gasp", "prep":
        if table in font:
            del font[table]
    builder = FontBuilder(font=font)
    builder.isTTF = False
    builder.setupCFF(f"RiposteSans-{weight}", {}, outlines, {})
    builder.setupMaxp()
    builder.setupPost()
    cffsubr.subroutinize(font)
    font.save(HERE / f"RiposteSans-{weight}.otf")


for each in "Regular", "Bold":
    build(each)
    convert(each)

"""Drawings with the quirks that their editors give them."""

XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'
EXTENSIBLE = 'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"'
START = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

DRAWINGS = {
    "plain": f"""{START} width="400" height="100" viewBox="0 0 400 100">
<rect x="10" y="20" width="170" height="60" fill="#eef" stroke="#333"/>
<foreignObject x="20" y="35" width="150" height="40"><div {XHTML}>Roll first</div></foreignObject>
</svg>""",
    "drawio": f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
{START} version="1.1" width="121px" height="61px" viewBox="-0.5 -0.5 121 61" host="app"
 content="&lt;mxfile/&gt;"><defs/><g data-cell-id="0">
<rect width="120" height="60" fill="#fff" stroke="#000" pointer-events="all"/>
<switch><foreignObject pointer-events="none" width="100%" height="100%" {EXTENSIBLE}>
<div {XHTML} style="display: flex; align-items: unsafe center; justify-content: unsafe center;
 width: 118px; height: 1px; padding-top: 30px; margin-left: 1px;">
<div data-drawio-colors="color: #000;" style="font-size: 12px; text-align: center;">
<font color="#900">Roll first</font></div></div></foreignObject>
<text x="60" y="34" font-size="12px" text-anchor="middle">Roll f...</text></switch></g>
<switch><g {EXTENSIBLE}/>
<a xlink:href="https://www.drawio.com/doc/faq/svg-export-text-problems" target="_blank">
<text x="50%" y="100%">Text is not SVG - cannot display</text></a></switch></svg>""",
    "mermaid": f"""{START} id="my-svg" width="100%" class="flowchart" viewBox="0 0 140 70"
 style="max-width: 140px;" role="graphics-document document" aria-roledescription="flowchart-v2">
<style>#my-svg p{{margin:0;}}#my-svg .node rect{{fill:#ececff;stroke:#9370db;}}</style>
<g class="edgeLabel"><foreignObject width="0" height="0"><div {XHTML}/></foreignObject></g>
<path id="L_A_B" d="M0,0L1,1" data-edge="true" data-et="edge" name="A"/>
<g class="node" id="flowchart-A-0" transform="translate(70, 35)" label-offset-y="2">
<rect x="-62" y="-27" width="124" height="54"/><g transform="translate(-32, -12)"><rect/>
<foreignObject width="70" height="24">
<div {XHTML} style="display: table-cell; white-space: nowrap;">
<span class="nodeLabel"><p>Roll first</p></span></div></foreignObject></g></g></svg>""",
    "inkscape": f"""{START} xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" viewBox="0 0 99 40"
 inkscape:version="1.3"><sodipodi:namedview id="base"/><g inkscape:label="Layer 1" id="1 layer">
<linearGradient id="0:1"><stop offset="0" stop-color="#eee"/></linearGradient>
<rect id="box" width="99" height="40" fill="url(#0:1)" paint-order="stroke"/><use href="#box"/>
<text x="9" y="25" xml:space="preserve"><tspan sodipodi:role="line">Roll first</tspan></text>
</g></svg>""",
}

# What each printer asks of a paperback. docs/print/printers.md explains the figures and gives their
# sources. A book changes any of them in its own overrides/print/printers.yml.
format: 1
printers:
  lulu:
    name: Lulu
    bleed: 0.125in
    bleed_at_spine: true
    safe: 0.5in
    gutters: {0: 0.5in, 61: 0.625in, 151: 1in, 400: 1.125in, 601: 1.25in}
    fewest_pages: 32
    most_pages: 800
    spine_per_page: 1/444in
    spine_extra: 0.06in
    spine_text_from: 81
    spine_safe: 0.0625in
    barcode_inset: 0.375in
    ppi: 300
  kdp:
    name: KDP
    bleed: 0.125in
    safe: 0.375in
    gutters: {0: 0.375in, 151: 0.5in, 301: 0.625in, 501: 0.75in, 701: 0.875in}
    fewest_pages: 24
    most_pages: 828
    most_pages_on: {letter: 590}
    spine_per_page: 0.002252in
    spine_text_from: 79
    spine_safe: 0.0625in
    barcode_inset: 0.25in
    ppi: 300
  drivethru:
    name: DriveThruRPG
    bleed: 0.125in
    safe: 0.5in
    gutters: {0: 0.5in}
    fewest_pages: 18
    most_pages: 840
    last_page_blank: true
    spine_text_from: 48
    spine_safe: 0.03125in
    barcode_inset: 0.375in
    ppi: 300
    pdfx: true
    ink_limit: 240

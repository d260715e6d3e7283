"""Turns a result into text, CSV, JSON or a chart. analysis/ works the figures out; this package only presents them.

A report is made in two independent steps, so that every kind comes in every format that suits it:

    report = kinds.build("survey", result, Options(top=5))  # what to show
    content = formats.render(report, "csv")                 # how to write it

- A *kind*, such as `survey` or `roofline`, is a module in kinds/. Its `build` returns a `Report` (document.py), which
  holds a summary, rows of one dataclass, a function that lays them out as text and, for a chart, one that draws it.
- A *format* (formats.py) takes the part that it needs. CSV and JSON write the rows' fields, so a kind needs no code for
  them. Text comes from the kind's own function, which is built from the tables and paragraphs in text/.
- The *chart* takes three steps. analysis/ places the axes, roofs, dots and labels. chart/figure.py turns those into a
  `Drawing`, a plain list of lines, circles and texts. chart/svg.py or chart/pdf.py writes that list, and the PNG is a
  rendering of the PDF. The chart in characters starts from the same placement, on a coarser canvas.

The `html` format is the interactive page, which gui/ writes. trace.py writes the timeline's `perfetto` format.

Names, paths and source lines come from the profiled program, and may hold anything. Each format makes them harmless in
its own way: text escapes control characters (`printable`), CSV disarms formulas, and SVG escapes markup.

To add a kind of report:

1. In analysis/, define a dataclass for its rows, and a method of `Result` that gives them.
2. Write kinds/NAME.py, with `build(result, options)` and `OPTIONS`. kinds/modules.py is a short one to copy.
3. List it in `KINDS`. `rooflight report NAME`, its help and the shell completion follow from that.
4. Describe it and its columns in docs/reference.md, and add it to the kinds in tests/report/test_formats.py.

A new option is a field of `Options`, and an argument of the same name in cli/commands/report.py.
"""

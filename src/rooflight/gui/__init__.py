"""The interactive page. Its JavaScript is in page/, whose main.js has an overview. This Python supplies its data.

The page asks for *resources*: pieces of JSON with names such as `overview`, `row/12` or `chart/float/L1`. resources.py
lists them, and makes them with the help of charts.py, findings.py, highlighting.py, tables.py and timeline.py. The
same page gets them in one of two ways:

- From its own file (`--format html`, and notebook.py). standalone.py embeds the resources that are likely to be wanted,
  so the file works offline. It has source and assembly only if the user asks for them.
- From a server (`rooflight gui`). server.py answers on loopback, and session.py keeps results open and makes any
  resource on demand, for any range of the run.

Either way, document.py writes the HTML, with every script and style inside it. The page is plain ES modules and SVG,
with no build step, so installing needs no Node. Plotly was rejected: it took 1.5 s to load, against 39 ms.

Figures are worked out in analysis/, never in the page. But zooming and collapsing must work without a server, so the
page repeats some of the static chart's logic: axes, clipping the roofs, choosing the dots and spelling numbers.
tests/gui/chart_vectors.json holds both to the same values.
"""

"""The result of a finalized run: one SQLite file. All SQL that fills or reads it is in this package.

    schema.sql    the tables, and what each column means
    tables        a typed record for each table
    database      opening and creating the file, and whether a run needs finalizing
    formats       the tables of earlier releases, and reading them as today's
    writing       what finalize/ fills the tables with
    queries/      what analysis/ and the layers above read them with
    narrowing     making an open result show a single rank, or a range of its run
    analyser      which version made a result, and when a new one may replace it

Two numbers describe a result. Its *format* (formats.FORMAT_VERSION) says which tables it has, and so who can read it.
The *analyser's version* says which fixes its figures have had. The overview of `store` says when to raise each.

A result is written once and then renamed into place. It is never changed, so readers need no lock. It holds sums only:
rates, shares and advice are computed from them for each report.
"""

"""Spares the shadow memory the accesses in which it cannot find anything new. See dependencies/__init__.py for why.

The records of an outermost loop's entry are *held* until the entry ends. It is then screened as a whole, and only the
operands that screening cannot clear are *replayed* through the shadow. The others are *muted*.

    checking.py    the kernel that Python calls, which sends each record one of the ways below
    holding.py     collects an entry's records, and hashes them
    folding.py     finds records that repeat with fixed steps, of which only the first and the last need be held
    spans.py       bounds what each operand touched, and groups the operands that overlap
    settled.py     tells from the findings so far that a group has no more to show
    replaying.py   gives the held records to the shadow
"""

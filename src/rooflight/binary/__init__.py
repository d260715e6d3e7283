"""Facts about a module: ELF, symbols, lines, unwind tables, blocks and source loops."""

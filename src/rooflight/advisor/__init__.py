"""Intel Advisor's spellings, layouts and API, translated onto Rooflight's own. docs/advisor.md has the mapping."""

"""`import advisor`, for scripts written for Intel Advisor. The results are Rooflight's."""

from rooflight.advisor.api import ALL, SURVEY, Data, Project, RoofsStrategy, Row, open_project

__all__ = ["ALL", "SURVEY", "Data", "Project", "RoofsStrategy", "Row", "open_project"]

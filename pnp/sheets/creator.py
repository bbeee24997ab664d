"""The name that our PDFs give as their creator, by which they are known again."""

CREATOR = "pnp-referee"

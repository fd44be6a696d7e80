"""The canvas's tools, one per file. They work on a `Surface`, so any grid can share them."""

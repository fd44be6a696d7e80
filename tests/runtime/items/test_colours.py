import pytest

from runtime.items.colours import Span, plain, spans


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a&Cb", [Span("a"), Span("b", "#ff5555")]),
        ("&0&kx", [Span("x", "#000000", obfuscated=True)]),
        ("&lA&6B", [Span("A", bold=True), Span("B", "#ffaa00")]),
        ("§2&o&nA&rB", [Span("A", "#00aa00", italic=True, underlined=True), Span("B")]),
        ("&#FF7A2F&mx", [Span("x", "#ff7a2f", strikethrough=True)]),
        ("&x&1&2&a&b&3&4x", [Span("x", "#12ab34")]),
        ("<#010203><b>x</b>y", [Span("x", "#010203", bold=True), Span("y", "#010203")]),
        (
            "<g:#000000:#0000c8>abc</g>d",
            [Span("a", "#000000"), Span("b", "#000064"), Span("c", "#0000c8"), Span("d")],
        ),
        ("Salt & pepper &z <img> &#12", [Span("Salt & pepper &z <img> &#12")]),
    ],
)
def test_codes_style_the_text_after_them(text, expected):
    assert spans(text) == expected
    assert plain(text) == "".join(span.text for span in expected)

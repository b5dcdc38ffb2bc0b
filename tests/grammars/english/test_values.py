import pytest

from grammars.english.values import by_shape, value_class


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("1901-02-03", "date"),
        ("3 February 1901", "date"),
        ("May 1901", "date"),
        ("1901-13-03", "name"),
        ("1901", "number"),
        ("-2.5 (metres)", "number"),
        ("7.5 g", "number"),
        ("12 Mill Lane", "name"),
        ("1234-5678", "name"),
    ],
)
def test_a_label_has_a_class(label, kind):
    assert value_class(label) == kind


@pytest.mark.parametrize(
    ("label", "style", "text"),
    [
        ("1901-02-03", "month-day", "February 3, 1901"),
        ("1901-02-12", "ordinal-of-month", "12th of February, 1901"),
        ("22 May 1901", "month-ordinal", "May 22nd, 1901"),
        ("May 1901", "iso", "May 1901"),
        ("4200.0", "plain", "4200"),
        ("4200.0", "commas", "4,200"),
        ("4200", "commas", "4,200"),
        ("-12345.5(square metres)", "commas", "-12,345.5 square metres"),
        ("2.0 million (euros)", "plain", "2 million euros"),
        ("Mercury (planet)", "without-suffix", "Mercury"),
    ],
)
def test_a_style_is_faithful_to_the_value(label, style, text):
    assert by_shape(label).spellings()[style] == text


@pytest.mark.parametrize("labels", [("1901-02-03", "May 1901"), ("7", "8.5 g"), ("A", "B (c)")])
def test_labels_of_a_class_have_the_same_styles(labels):
    assert list(by_shape(labels[0]).spellings()) == list(by_shape(labels[1]).spellings())

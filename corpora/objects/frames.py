"""Data frames, known by their methods so that no package is needed."""

from typing import Any

from tag.errors import KbtagError


def is_frame(value: object) -> bool:
    """Whether it is a data frame of pandas or Polars. Neither iterates over its rows."""
    return hasattr(value, "columns") and hasattr(value, "to_dict")


def rows_of(frame: Any) -> list[dict[str, object]]:
    columns = list(frame.columns)
    if not all(isinstance(each, str) for each in columns) or len(set(columns)) < len(columns):
        raise KbtagError(
            "give each column of the data frame a name of its own, such as subject, predicate and "
            "object, or name and then the attributes"
        )
    if hasattr(frame, "to_dicts"):
        rows = frame.to_dicts()
    else:
        rows = _with_index(_widened(frame)).to_dict("records")
    if not rows:
        raise KbtagError("the data frame has no rows; add one")
    return list(rows)


def textual_columns(frame: Any) -> list[str]:
    """The columns that are typed as text or as categories, in a frame that has numbers too."""
    types = getattr(frame, "dtypes", ())
    given = dict(zip(frame.columns, (str(each).lower() for each in types), strict=False))
    has_numbers = any(each.startswith(("int", "uint", "float")) for each in given.values())
    return [name for name, each in given.items() if has_numbers and each.startswith(("str", "cat"))]


def _widened(frame: Any) -> Any:
    """The frame with its 32-bit floats widened by their digits, so 0.1 is not 0.10000000149."""
    kinds = getattr(frame, "dtypes", {})
    narrow = [name for name, kind in kinds.items() if str(kind).lower() == "float32"]
    for kind in ("float32", str, float) if narrow else ():
        frame = frame.astype(dict.fromkeys(narrow, kind))
    return frame


def _with_index(frame: Any) -> Any:
    """The frame with its index as a column, if that does more than count the rows."""
    index = getattr(frame, "index", ())
    if names := [name for name in getattr(index, "names", ()) if name is not None]:
        return frame.reset_index([name for name in names if name not in frame.columns])
    is_labelled = any(isinstance(label, str) for label in index)
    if is_labelled and "name" not in [column.lower() for column in frame.columns]:
        return frame.rename_axis("name").reset_index()
    return frame

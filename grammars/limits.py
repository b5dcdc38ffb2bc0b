"""The most that an input may hold. docs/formats.md states each."""

LARGEST_FILE = 200_000_000  # bytes, of a file that is read whole
LARGEST_KBGEN_FILE = 5_000_000  # its tokens take far more memory than its text
LARGEST_WORKBOOK = 50_000_000  # bytes, unpacked
MOST_CELLS = 2_000_000  # of a sheet
DEEPEST_NESTING = 100
MOST_TRIPLES = 1_000
MOST_READ_FACTS = 5 * MOST_TRIPLES  # reading merges some; with so many, an input is not read on
MOST_KEYS = 5_000  # different ones, in the records of one table
MOST_JSON_PARTS = 20_000_000  # commas, opening brackets and line ends, in JSON that is read whole
MOST_UNPACKING = 500  # times its size, that a gzip may unpack to
MOST_SHARING = 50  # times a graph's statements, that its descriptions may hold between them
LONGEST_TEXT = 5_000  # characters, of a reference
LONGEST_XML_ENTITY = 10_000  # characters, once it is expanded
MOST_XML_EXPANSION = 50_000_000  # characters that entities add to one file
DEEPEST_AXIOM = 20
LARGEST_AXIOM = 2_000  # classes, properties and connectives
PROFILED_ROWS = 1_000  # or inputs, at the start of a source
LONGEST_LINE = 10_000_000  # characters, in a streamed input
LARGEST_UNSTREAMED = 1_000_000  # bytes, of an input that could be streamed

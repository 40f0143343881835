"""What the cell runner and the course's library use of the standard library."""

import ast
import base64
import bisect
import collections.abc
import contextlib
import copy
import csv
import dataclasses
import decimal
import functools
import html
import importlib
import inspect
import io
import itertools
import json
import keyword
import linecache
import math
import numbers
import pathlib
import pprint
import random
import re
import statistics
import string
import textwrap
import time
import tomllib
import traceback
import typing
import unicodedata
import warnings
import zlib

for encoding in ("utf-8-sig", "ascii", "latin-1"):
    "a".encode(encoding)


@dataclasses.dataclass(frozen=True)
class Point:
    x: float


class Pair(typing.NamedTuple):
    x: float


pprint.pformat([Point(1.0), Pair(1.0)])
inspect.signature(Point)
with warnings.catch_warnings(record=True):
    warnings.warn("shown", stacklevel=1)
ast.parse("é = '\\N{EM DASH}'")

"""Reads cases with translated formulas on stdin and prints the ids of the equations that SymPy decides rightly."""
import json
import signal
import sys

import sympy

SECONDS_A_CLAIM = 1


class TooSlow(BaseException):
    pass


def give_up(*_):
    raise TooSlow


def is_identity(formula):
    names = sympy.sympify(f"Tuple({formula['lhs']}, {formula['rhs']})").free_symbols
    typed = {
        name: sympy.Symbol(
            name.name,
            real=True,
            positive=f"{name}>0" in formula["assume"] or None,
            integer=name.name in formula["integers"] or None,
        )
        for name in names
    }
    gap = sympy.sympify(f"({formula['lhs']}) - ({formula['rhs']})").xreplace(typed)
    return sympy.simplify(gap.doit()) == 0


signal.signal(signal.SIGALRM, give_up)
for case in json.load(sys.stdin):
    signal.alarm(SECONDS_A_CLAIM)
    try:
        if is_identity(case["sympy"]) == case["truth"]:
            print(case["id"])
    except (TooSlow, Exception):
        pass
    signal.alarm(0)

#!/usr/bin/env python3
"""Recomputes a run's claims about time, and its leading coefficients, from its raw files, and says where claims.csv differs.

Usage: tests/recompute.py RUN

It is the exact statement of what docs/method.md describes, and shares no code with pipebench. From the derived files it
takes only the classes, and which of three kinds of work W(N) each result has (`basis` in projections.csv):

    nodes          the `nodes_median` of boards.csv. This is for a built-in search, and for a program whose counts follow the
                   nodes on that family: its formula for a search misses by at most 15% (50% on random inputs) and the nodes'
                   term is most of its rise, or the logarithm of its counted factor is within 5% of that of the nodes.
    instructions   the counted total, if the class comes from counts and says how fast they grow
    time           a curve through the times, if the class is `polynomial`, or `exponential` without a counted factor

pipebench withholds a claim that this script could still work out in these cases:

- A fit is inconclusive with fewer than 3 clear sizes, if the class is unknown or factorial, if the line explains under 97% of
  the variance or its slope's interval reaches 0, or if its slope is under 0.8 or over 1.25 times that of the counted work.
- A projection is tested by working out the cost without the largest clear size. That cost must lie within a factor of 1.25
  (2 after a long run) of the interval of that size's costs. With instructions, any cost in the smaller sizes' intervals will do.
  The test needs two clear sizes and a work of 10,000. A curve through times needs three sizes and a last time of 10 start-ups,
  and is continued only to 64 times its last value.
- A formula is given only on fixed inputs, and only if it misses by at most 1%.
"""
import csv
import json
import math
import sys
from collections import defaultdict
from fractions import Fraction
from pathlib import Path
from statistics import mean, median, mode

RUN = Path(sys.argv[1])
OVER_LIMIT = ("timeout", "memory", "skipped")


def table(name):
    path = RUN / name
    return list(csv.DictReader(path.open(encoding="utf-8"))) if path.exists() else []


def estimate(values):
    """The median and its interval, whose ends are None with fewer than 6 values.

    The interval runs from the k-th smallest value to the k-th largest. k is the largest number for which fewer than k heads, in
    one toss of a coin for each value, have a chance of at most 2.5%.
    """
    values, count = sorted(values), len(values)
    rank = sum(sum(math.comb(count, i) for i in range(k + 1)) <= 0.025 * 2**count for k in range(count))
    return (median(values), values[rank - 1], values[-rank]) if rank else (median(values), None, None)


def student(degrees):
    """Integrates the density of Student's t until 47.5% lies between 0 and t."""
    scale = math.gamma((degrees + 1) / 2) / math.gamma(degrees / 2) / math.sqrt(degrees * math.pi)
    t, area, step = 0, 0, 1e-4
    while area < 0.475:
        area += step * scale * (1 + (t + step / 2) ** 2 / degrees) ** (-(degrees + 1) / 2)
        t += step
    return t


def line(values, exponential):
    """Returns the curve through {N: value}, its slope, and the slope's standard error."""
    axis = (lambda n: n) if exponential else math.log
    xs, ys = [axis(n) for n in values], [math.log(value) for value in values.values()]
    spread = sum((x - mean(xs)) ** 2 for x in xs)
    slope = sum((x - mean(xs)) * y for x, y in zip(xs, ys)) / spread
    error = sum((y - mean(ys) - slope * (x - mean(xs))) ** 2 for x, y in zip(xs, ys))
    curve = lambda n: math.exp(mean(ys) + slope * (axis(n) - mean(xs)))
    return curve, slope, math.sqrt(error / max(len(xs) - 2, 1) / spread)


def class_function(row):
    if row["class"] == "exponential":
        return lambda n: float(row["factor"]) ** n
    if row["class"] == "factorial":
        return lambda n: math.gamma(n + 1)
    power = row["class"].removesuffix("log N").strip()
    degree = float(power[2:]) if "^" in power else int(power == "N")
    return lambda n: n**degree * (math.log(n) if "log" in row["class"] else 1)


def instructions(profile, g, n):
    """The total at any N, where g is the class as a function.

    Between counted sizes it is interpolated on log-log axes. Beyond them each group goes on as the same power of g, from 0 to 1,
    as over its last two steps. So a small inner loop can overtake the reading of the input.
    """
    sizes, totals = [size["n"] for size in profile["sizes"]], [size["total"] for size in profile["sizes"]]
    if n <= sizes[-1]:
        i = next(i for i in range(1, len(sizes)) if sizes[i] >= n)
        share = math.log(n / sizes[i - 1]) / math.log(sizes[i] / sizes[i - 1])
        return totals[i - 1] * (totals[i] / totals[i - 1]) ** share
    total = 0
    for _, _, width, runs in profile["groups"]:
        if runs[-1] > runs[-3]:
            class_rise = math.log(g(sizes[-1]) / g(sizes[-3]))
            power = min(math.log(runs[-1] / runs[-3]) / class_rise, 1) if runs[-3] and class_rise else 1
        else:
            power = 0
        total += width * runs[-1] * (g(n) / g(sizes[-1])) ** power
    return total


class Series:
    """One column of samples.csv, for one solution on one family."""

    def __init__(self, solver, board, column="cpu_ns", least=1000):
        self.solver, self.board, self.column, self.rows = solver, board, column, SAMPLES[solver, board]
        self.medians = {n: self.at(n)[0] for n in sorted(self.rows) if self.by_round(n) and self.at(n)[0] < math.inf}
        self.start_up = self.medians[min(self.rows)] if KINDS[solver] == "program" else 0
        # The clear sizes, with their net times, end going down where a fixed cost is most of the time.
        self.clear = {}
        for n in sorted((n for n in self.medians if len(self.ok(n)) > 1), reverse=True):
            if self.medians[n] - self.start_up < max(self.start_up, least):
                break
            self.clear = {n: self.medians[n] - self.start_up, **self.clear}

    def ok(self, n):
        return [row for row in self.rows[n] if row["status"] == "ok"]

    def by_round(self, n):
        """A sample over a limit ranks above all others, and one wrong answer or crash voids the point."""
        if any(row["status"] in ("wrong", "crash") for row in self.rows[n]):
            return {}
        over = {row["round"]: math.inf for row in self.rows[n] if row["status"] in OVER_LIMIT}
        return {row["round"]: float(row[self.column]) for row in self.ok(n)} | over

    def at(self, n):
        return estimate(self.by_round(n).values())

    def ratio(self, other, n):
        own, others = self.by_round(n), other.by_round(n)
        return estimate([own[key] / others[key] for key in own if key in others and min(own[key], others[key]) < math.inf])

    def board_fact(self, column):
        return lambda n: int(BOARDS[self.board, n][column])

    def fit(self, exponential):
        """The factor or the exponent, and its interval. On random boards a search's time mostly shows which boards it drew."""
        by_nodes = KINDS[self.solver] == "enumerating" and self.board.startswith("random")
        values = {n: self.board_fact("nodes_median")(n) for n in self.clear} if by_nodes else self.clear
        _, slope, error = line(values, exponential)
        margin = student(len(values) - 2) * error
        return [math.exp(x) if exponential else x for x in (slope, slope - margin, slope + margin)]

    def cost_sizes(self, basis):
        """The three largest clear sizes, and smaller ones until their work spans a factor of 8."""
        sizes = list(self.clear)
        first = max(len(sizes) - 3, 0)
        work = self.clear.get if basis == "time" else self.work(basis)
        while first > 0 and work(sizes[-1]) < 8 * work(sizes[first]):
            first -= 1
        return sizes[first:]

    def work(self, basis):
        row = CLASSES[self.solver, self.board]
        if basis in ("nodes", "level"):
            return self.board_fact("nodes_median" if basis == "nodes" else "widest_level")
        if basis == "instructions":
            profile = PROFILES[self.solver, self.board]
            start_up = profile["sizes"][0]["total"] if KINDS[self.solver] == "program" else 0
            return lambda n: instructions(profile, class_function(row), n) - start_up
        return line({n: self.clear[n] for n in self.cost_sizes(basis)}, row["class"] == "exponential")[0]

    def costs(self, basis, n):
        """A (round, cost) for each sample of that size."""
        work = self.work(basis)(n)
        for row in self.ok(n):
            nodes = row["work"] or row.get("nodes")
            share = int(nodes) / self.board_fact("nodes_median")(n) if nodes and basis in ("nodes", "level") else 1
            yield row["round"], (float(row[self.column]) - self.start_up) / (work * share)

    def unit_cost(self, basis):
        """The median of all the costs. Its interval rests on one value for each round, since a slow spell slows a whole round."""
        costs = [pair for n in self.cost_sizes(basis) for pair in self.costs(basis, n)]
        value = median(cost for _, cost in costs)
        _, low, high = estimate([median(cost for key, cost in costs if key == each) for each in dict(costs)])
        return (value, min(low, value), max(high, value)) if low else (value, None, None)

    def project(self, basis, n):
        """The projected value and its range, which is the worst case of four things:

        - the cost, from the least to the most that any size's interval allows;
        - its trend over those sizes, which may go on or stop;
        - an allowance for what no size shows yet, such as a cache that runs out;
        - the doubt in the continued work.
        """
        work, sizes = self.work(basis), self.cost_sizes(basis)
        costs = [[cost for _, cost in self.costs(basis, size)] for size in sizes]
        least = min(estimate(each)[1] or min(each) for each in costs)
        most = max(estimate(each)[2] or max(each) for each in costs)
        trend = math.log(median(costs[-1]) / median(costs[0])) / math.log(work(sizes[-1]) / work(sizes[0]))
        rise = work(n) / work(sizes[-1])
        allowance, doubt = min(1.1 * rise**0.15, 1.5), {"instructions": 0.03, "time": 0.15}.get(basis, 0)
        below, above = allowance, allowance * rise ** max(trend, 0)
        # A run of 0.1 s has warmed up. Its own cost, and that of each further unit since half its work, narrow the range.
        if basis == "instructions" and self.clear[sizes[-1]] >= 1e8 and work(sizes[-1]) >= 2 * work(sizes[0]):
            before = max(i for i, size in enumerate(sizes) if work(sizes[-1]) >= 2 * work(size))
            step = work(sizes[-1]) / work(sizes[before])
            earlier, last = (estimate(costs[i])[1] or min(costs[i]) for i in (before, -1))
            further = (last * step - earlier) / (step - 1)
            least, most = min(max(further, last / 2), last), max(median(costs[-1]), further)
            top = estimate(costs[-1])[2] or max(costs[-1])
            trend, below = max(min(trend, math.log(top / earlier) / math.log(step)), 0), min(allowance, 1.15)
            above = max(allowance, rise**trend)
        low = least / below * rise ** (min(trend, 0) - doubt)
        high = most * above * rise**doubt
        costs = (min(max(self.unit_cost(basis)[0], low), high), low, high)
        return [max(self.start_up + work(n) * cost, self.limit_exceeded(sizes[-1], n)) for cost in costs]

    def limit_exceeded(self, after, up_to):
        """The limit at which the first of those sizes was stopped, or 0."""
        for n in sorted(n for n in self.rows if after < n <= up_to and n not in self.medians):
            status = mode(row["status"] for row in self.rows[n] if row["status"] != "ok")
            if (status, self.column) == ("memory", "memory_bytes"):
                return FACTS["settings"]["memory_limit_bytes"]
            if (status, self.column) == ("timeout", "cpu_ns"):
                return PLAN[self.solver, self.board, n]["time_limit_ns"]
        return 0


def slower_from(own, other):
    """The smallest N from which every interval of the ratio is above 1. Sizes without an interval are passed over."""
    first = None
    for n in sorted(own.medians.keys() & other.medians.keys()):
        low = own.ratio(other, n)[1]
        if low:
            first = (first or n) if low > 1 else None
    return first, None, None


def least_squares(terms, sizes, weight):
    """Solves the normal equations exactly, by Gauss and Jordan."""
    rows = [[sum(Fraction(weight(size)) * Fraction(term(size)) * Fraction(other(size)) for size in sizes)
             for other in [*terms, lambda size: size["total"]]] for term in terms]
    for i in range(len(terms)):
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [pivot if j == i else [cell - row[i] * step for cell, step in zip(row, pivot)] for j, row in enumerate(rows)]
    return [float(row[-1]) for row in rows]


def tested_formula(terms, sizes, weight, start_up):
    """Returns the formula's miss and its first number. The sizes above a quarter of the last are held back as the test."""
    fitted = [size for size in sizes[:-1] if size["n"] <= sizes[-1]["n"] // 4]
    if len(fitted) <= len(terms) or fitted[-1]["n"] < 64:
        fitted = sizes[:-1]
    numbers = least_squares(terms, fitted, weight)
    error = lambda size: sum(number * term(size) for number, term in zip(numbers, terms)) - size["total"]
    return max(abs(error(size) / (size["total"] - start_up)) for size in sizes[len(fitted):]), numbers[0]


def leading_coefficient(solver, board):
    """The formula has the class and its lower powers. A loop takes whole steps, so a logarithm is also tried rounded."""
    name, sizes = CLASSES[solver, board]["class"], PROFILES[solver, board]["sizes"]
    start_up = sizes[0]["total"]
    power = lambda degree: lambda size: size["n"] ** degree
    if name == "exponential":
        nodes = lambda size: size["nodes"]
        return tested_formula([nodes, power(2), power(0)], sorted(sizes, key=nodes), lambda size: 1 / nodes(size), start_up)[1]
    degree = round(math.log2(class_function({"class": name.removesuffix("log N") or "1"})(2)))
    powers = [power(lower) for lower in range(degree, 0, -1)]
    logarithms = [lambda size, to=to: size["n"] ** degree * to(math.log2(size["n"])) for to in (float, math.floor, math.ceil)]
    choices = [[logarithm, *powers] for logarithm in logarithms] if "log" in name else [powers]
    settled = [size for size in sizes if size["n"] >= 32]
    sizes = settled if len(settled) >= 6 else sizes
    return min(tested_formula([*terms[:5], power(0)], sizes, lambda size: max(size["n"], 16) ** -2, start_up) for terms in choices)[1]


def recompute(kind, key, unit):
    """The value, low and high of a claim, or None if this script does not recompute its kind."""
    if kind == "leading-coefficient" and tuple(key) in PROFILES:
        return leading_coefficient(*key), None, None
    if kind == "slower-from":
        return slower_from(Series(key[0], key[2]), Series(key[1], key[2]))
    if kind == "time":
        return Series(*key[:2]).at(int(key[2]))
    if kind == "ratio":
        return Series(*key[:2]).ratio(Series(unit.removeprefix("x "), key[1]), int(key[2]))
    if kind in ("exponent", "factor"):
        return Series(*key).fit(kind == "factor")
    if kind == "node-ns":
        return Series(*key).unit_cost("nodes")
    if kind not in ("projected-time", "projected-memory"):
        return None
    last = [row for row in table("projections.csv") if [row["solver"], row["board"]] == key][-1]
    if kind == "projected-time":
        return Series(*key).project(last["basis"], int(last["n"]))
    return Series(*key, "memory_bytes", 65536).project("level" if last["basis"] == "nodes" else "time", int(last["n"]))


def agrees(stated, found):
    # classes.csv rounds a factor, so a projection from one can differ in its third digit.
    return math.isclose(float(stated), found or 0, rel_tol=5e-3) if stated else found in (None, math.inf)


SAMPLES = defaultdict(lambda: defaultdict(list))
for sample in table("samples.csv"):
    SAMPLES[sample["solver"], sample["board"]][int(sample["n"])].append(sample)
FACTS = json.loads((RUN / "run.json").read_bytes())
KINDS = {each["name"]: each["kind"] for each in FACTS["solvers"]}
PLAN = {(each["solver"], each["board"], each["n"]): each for each in FACTS["plan"]}
BOARDS = {(row["board"], int(row["n"])): row for row in table("boards.csv")}
CLASSES = {(row["solver"], row["board"]): row for row in table("classes.csv")}
STORED = json.loads((RUN / "profiles.json").read_bytes())["profiles"] if (RUN / "profiles.json").exists() else []
PROFILES = {(each["solver"], each["board"]): each for each in STORED}

checked, wrong = defaultdict(int), 0
for claim in table("claims.csv"):
    claim_kind, *claim_key = claim["claim"].split("/")
    numbers = recompute(claim_kind, claim_key, claim["unit"])
    if numbers:
        checked[claim_kind] += 1
        if not all(map(agrees, (claim["value"], claim["low"], claim["high"]), numbers)):
            wrong += 1
            print("differs:", *claim.values(), "against", *numbers)
print("recomputed:", ", ".join(f"{count} {kind}" for kind, count in sorted(checked.items())))
sys.exit(1 if wrong or not checked else 0)

"""Reading the plan of each statement, just before it runs.

A statement scans if its plan reads the whole of a growing table, however empty that table is here.
It also scans if it really goes through many rows, as it may by an index that narrows nothing.
"""

import re
from contextlib import contextmanager

from django.db import connection

from tests.history.past import growing

_PLANNED = ("SELECT", "WITH", "UPDATE", "DELETE", "(SELECT")
# SQLite counts the steps of its machine. Passing over a row takes this many at least.
_STEPS_A_ROW = 4
_STEPS_COUNTED_BY = 100


class Plans:
    def __init__(self, most_rows):
        self.most_rows = most_rows
        if connection.vendor == "postgresql":
            # As for an SSD. At the default, a page's hundred lookups cost about as much as reading
            # one of these small tables, and the planner's choice would turn on a few dead rows.
            connection.cursor().execute("SET LOCAL random_page_cost = 1.5")
        self._tables = {model._meta.db_table for model in growing()}
        self._full = {one._meta.db_table for one in growing() if one.objects.count() > most_rows}
        # A partial index holds what is waiting or open, so all of it may be read.
        self._partial = {
            one.name
            for model in growing()
            for one in (*model._meta.indexes, *model._meta.constraints)
            if getattr(one, "condition", None)
        }

    @contextmanager
    def scans(self):
        """Gives a list, which gains a description of each scan."""
        found = []
        explain = self._on_sqlite if connection.vendor == "sqlite" else self._on_postgres

        def watch(execute, sql, values, many, context):
            at_risk = not self._tables.isdisjoint(re.findall(r"\w+", sql))
            if at_risk and not many and sql.lstrip().startswith(_PLANNED):
                with _trial() as cursor:
                    whole, rows, plan = explain(cursor, sql, values)
                if whole or rows > self.most_rows:
                    what = f"all of {', '.join(whole)}" if whole else f"some {rows} rows"
                    found.append(f"reads {what}: {_brief(sql)}\n    {'; '.join(plan)}")
            return execute(sql, values, many, context)

        with connection.execute_wrapper(watch):
            yield found

    def _on_sqlite(self, cursor, sql, values):
        plan = [step for *_, step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}", values)]
        aliases = re.findall(r'"?(\w+)"? (?:AS )?([A-Z]\d+|[a-z]+)\b', sql)
        whole = []
        for step in plan:
            verb, name, *how = [*step.split(), "", ""]
            tables = self._tables & {name, *(table for table, alias in aliases if alias == name)}
            # A walk in the order wanted stops at its limit, and the steps tell how soon.
            stops = " LIMIT " in sql and (how[0] == "USING" or tables <= self._full)
            walks = verb == "SCAN" and not stops and not self._partial.intersection(how)
            # With a larger table, SQLite would give the index up, and sort every row.
            half_sorted = verb == "SCAN" and any("RIGHT PART OF ORDER BY" in one for one in plan)
            if walks or half_sorted or "AUTOMATIC" in how:
                whole += tables
        ticks = []
        connection.connection.set_progress_handler(lambda: ticks.append(0), _STEPS_COUNTED_BY)
        try:
            cursor.execute(sql, values).fetchall()
        finally:
            connection.connection.set_progress_handler(None, 0)
        return whole, len(ticks) * _STEPS_COUNTED_BY // _STEPS_A_ROW, plan

    def _on_postgres(self, cursor, sql, values):
        # It would read a small table through even where an index could serve.
        cursor.execute("SET LOCAL enable_seqscan = off")
        whole, rows, plan = self._analysed(cursor, sql, values)
        if rows > self.most_rows:
            # A small table with no index then costs so much that all plans seem alike. Ask again.
            cursor.execute("ROLLBACK TO trial")
            _, rows, plan = self._analysed(cursor, sql, values)
        return whole, rows, plan

    def _analysed(self, cursor, sql, values):
        cursor.execute(f"EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) {sql}", values)
        whole, rows, plan = [], 0, []
        for step in _steps(cursor.fetchone()[0][0]["Plan"]):
            table, index = step.get("Relation Name"), step.get("Index Name")
            if table in self._tables and "Scan" in step["Node Type"]:
                passed = step["Actual Rows"] + step.get("Rows Removed by Filter", 0)
                rows = max(rows, passed * step["Actual Loops"])
                plan.append(f"{step['Node Type']} of {table} by {index}: {passed}")
                if step["Node Type"] == "Seq Scan" and table not in self._full:
                    whole.append(table)
        return whole, rows, plan


@contextmanager
def _trial():
    """A cursor that nothing watches, and whose changes are undone."""
    cursor = connection.create_cursor()
    cursor.execute("SAVEPOINT trial")
    try:
        yield cursor
    finally:
        cursor.execute("ROLLBACK TO trial")
        cursor.execute("RELEASE trial")


def _steps(step):
    yield step
    for inner in step.get("Plans", ()):
        yield from _steps(inner)


def _brief(sql):
    columns = r'("\w+"\."\w+"( AS "\w+")?, ){3,}'
    return re.sub(r"(%s, ){3,}", "…", re.sub(columns, "…", " ".join(sql.split()))).replace('"', "")[
        :400
    ]

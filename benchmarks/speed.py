"""Every figure of docs/performance.md, as Markdown."""

import argparse
from pathlib import Path
from statistics import median

from benchmarks import (
    bots,
    chart,
    history,
    idleness,
    moves,
    rushes,
    scale,
    servers,
    tickets,
    traffic,
    variants,
)
from benchmarks.rig import GAMES, serving

STORES = ("postgres", "sqlite")
PARTS = (
    "moves",
    "crowd",
    "archives",
    "late",
    "spectators",
    "bots",
    "layers",
    "release",
    "bytes",
    "history",
    "rushes",
    "idle",
    "tickets",
    "servers",
)
RELEASE = "ec59a61"


def show_moves(rounds: int, chart_path: Path | None) -> None:
    reports = moves.run(rounds)
    print(f"{reports[moves.PEER][0]['count']} moves a round. CPU and waits are in ms.\n")
    print(*moves.table(reports), "", sep="\n")
    for ours, theirs, figure, target in (
        (moves.SOCKET, moves.PEER, "rate", "moves a second, at least 6x"),
        (moves.REST, moves.PEER, "rate", "moves a second, at least 2.5x"),
        (moves.ON_SQLITE, moves.PEER_IN_MEMORY, "cpu", "CPU a move, at most 1.3x"),
    ):
        ratio = moves.ratio(reports[ours], reports[theirs], figure)
        print(f"- {ours} over {theirs} ({target}): {ratio:.2f}x")
    if chart_path:
        rows = [
            (str(one), moves.middle(own, "rate"), one.program != "peer")
            for one, own in reports.items()
        ]
        chart_path.write_text(chart.bars("Moves a second", rows), encoding="utf-8")


def show_crowd(store: str, rounds: int = 1) -> None:
    report = scale.crowd(store, rounds=rounds)
    rate, ratios, late = report["rate"], report["ratios"], report["late"]
    print(
        f"- {store}, {scale.SOCKETS} sockets: {report['a_socket']:.1f} KiB each (at most 18). "
        f"At {rate:.0f} moves a second, on {report['server_cpu'] * rate / 1000:.2f} of a core, "
        f"and {report['store_cpu'] * rate / 1000:.2f} for the stores: p50 {report['p50']:.2f} ms, "
        f"p99 {report['p99']:.1f} ms, longest {report['most']:.0f} ms. The p99 is "
        f"{median(ratios):.1f}x the unloaded p50 of {report['unloaded']:.2f} ms (at most 6x), and "
        f"by round {', '.join(f'{one:.1f}x' for one in ratios)}. The latest of {late['count']} "
        f"time-outs was {late['most']:.0f} ms late (at most 1000). The longest pause for garbage "
        f"was {report['pause']:.0f} ms (at most 50)."
    )


def show_late(store: str, rounds: int) -> None:
    # Its rounds are short, and the difference sought is small.
    rounds = 2 * rounds + 1
    for game in GAMES:
        ratio = scale.late_in_a_match(store, rounds, game)
        print(f"- {store}, {game}, CPU a move late in a match over early: {ratio:.2f}x")
    ratio = scale.long_history(store, rounds)
    print(f"- {store}, CPU a move after {scale.HISTORY} versions over after none: {ratio:.2f}x")


def show_layers(store: str, rounds: int) -> None:
    for backend in variants.STOCK_LAYERS[store]:
        for idle in (0, variants.IDLE_SOCKETS):
            stock = variants.on_stock_layer(store, backend)
            ratio = variants.move_cpu(serving("daphne", store), stock, rounds, idle=idle)
            print(f"- {backend}, {idle} idle sockets, CPU a move over ours: {ratio:.2f}x")


def show_release(store: str, rounds: int, commit: str) -> None:
    with variants.checkout(commit) as root:
        for rest in (False, True):
            then, now = serving("daphne", store, root), serving("daphne", store)
            ratio = variants.move_cpu(then, now, rounds, rest)
            kind = "REST" if rest else "socket"
            print(f"- {store}, CPU a {kind} move over {commit} (at most 1x): {ratio:.2f}x")
        was = variants.socket_memory(serving("daphne", store, root))
        ratio = variants.socket_memory(serving("daphne", store)) / was
        print(f"- {store}, a socket over {commit}'s {was:.1f} KiB (at most 1.15x): {ratio:.2f}x")


def show_tickets(store: str, rounds: int, commit: str) -> None:
    with variants.checkout(commit) as root:
        figures = tickets.beside(root, store, rounds)
    for way, (cpu, ratio) in zip(("in turn", "at once"), figures, strict=True):
        print(f"- {store}, a ticket {way}: {cpu:.1f} ms, {ratio:.2f}x {commit}'s (at most 0.2x)")


def show_bytes(commit: str) -> None:
    with (
        variants.checkout(commit) as root,
        serving("daphne", "sqlite", root) as then,
        serving("daphne", "sqlite") as now,
    ):
        for game in GAMES:
            before, after = (traffic.of_match(service, game) for service in (then, now))
            for way, old, new in zip(traffic.Traffic._fields, before, after, strict=True):
                print(f"- {game}, {way}: {new} bytes, {new / old:.2f}x {commit}'s (at most 0.33x)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--chart", type=Path, help="where to write the chart, as SVG")
    parser.add_argument("--release", default=RELEASE, help="the commit to compare with")
    parser.add_argument("--share", type=float, default=1, help="of each rush, for a small machine")
    given = parser.parse_args()
    if "moves" in given.only:
        show_moves(given.rounds, given.chart)
    for store in STORES:
        if "crowd" in given.only:
            show_crowd(store, given.rounds)
        if "archives" in given.only:
            ratio = scale.archives(store, given.rounds)
            print(f"- {store}, CPU a move with 10x the stored matches (at most 1.2x): {ratio:.2f}x")
        if "late" in given.only:
            show_late(store, given.rounds)
        if "layers" in given.only:
            show_layers(store, given.rounds)
        if "release" in given.only:
            show_release(store, given.rounds, given.release)
        if "tickets" in given.only:
            show_tickets(store, given.rounds, given.release)
        if "rushes" in given.only:
            rushes.show(store, given.share)
    if "servers" in given.only:
        servers.show(given.rounds)
    if "idle" in given.only:
        idleness.show(given.share)
    if "bytes" in given.only:
        show_bytes(given.release)
    if "history" in given.only:
        history.show(STORES)
    if "spectators" in given.only:
        watched = scale.spectators()
        print(
            f"- {scale.SPECTATORS} spectators: each adds {watched['each']:.0f} µs to a move, and "
            f"the rival's push takes {watched['p50']:.1f} ms."
        )
    if "bots" in given.only:
        stall = bots.stall(given.rounds)
        print(
            f"- {bots.MATCHES} matches against hard bots, at {stall['played']:.0f} moves a second "
            f"or more: others wait {stall['p50']:.2f}x as long at p50, {stall['p99']:.2f}x at p99. "
            f"The longest wait was {stall['worst']:.0f} ms."
        )


if __name__ == "__main__":
    main()

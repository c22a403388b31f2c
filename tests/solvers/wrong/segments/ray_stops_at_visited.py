# wrong-answer: a ray stops at a cell that another has reached.
import sys

lines = iter(sys.stdin.read().split("\n"))
for board, size in enumerate(iter(lines.__next__, "0 0"), 1):
    w, h = map(int, size.split())
    pieces = {(x, y) for y in range(1, h + 1) for x, c in enumerate(next(lines), 1) if c == "X"}
    print(f"Board #{board}:")
    for pair, query in enumerate(iter(lines.__next__, "0 0 0 0"), 1):
        x1, y1, x2, y2 = map(int, query.split())
        count, order = {(x1, y1): 0}, [(x1, y1)]
        for at in order:
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                x, y = at[0] + dx, at[1] + dy
                while 0 <= x <= w + 1 and 0 <= y <= h + 1 and (x, y) not in count:
                    count[x, y] = count[at] + 1
                    if (x, y) in pieces:
                        break
                    order.append((x, y))
                    x, y = x + dx, y + dy
        print(f"Pair {pair}:", f"{count[x2, y2]} segments." if (x2, y2) in count else "impossible.")
    print()

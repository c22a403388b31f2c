"""Right: breaks ties toward the last row, and ends its lines with a space and CRLF."""
import heapq
import sys


def say(text):
    sys.stdout.write(text + " \r\n")


words = iter(sys.stdin.read().split())
for first in words:
    n, m = int(first), int(next(words))
    rows = [next(words) for _ in range(n)]
    came_from = {}
    heap = [(0, 0, 0, None)]
    while heap and (n - 1, m - 1) not in came_from:
        time, minus_r, c, before = heapq.heappop(heap)
        r = -minus_r
        if (r, c) in came_from:
            continue
        came_from[r, c] = before
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < n and 0 <= b < m and rows[a][b] != "X":
                heapq.heappush(heap, (time + 1 + int(rows[a][b].replace(".", "0")), -a, b, (r, c)))
    if (n - 1, m - 1) in came_from:
        say(f"It takes {time} seconds to reach the target position, let me show you the way.")
        events, (r, c) = [], (n - 1, m - 1)
        while came_from[r, c]:
            events += [f"FIGHT AT ({r},{c})"] * int(rows[r][c].replace(".", "0"))
            events.append("(%d,%d)->(%d,%d)" % (*came_from[r, c], r, c))
            r, c = came_from[r, c]
        for second, event in enumerate(reversed(events), 1):
            say(f"{second}s:{event}")
    else:
        say("God please help our poor hero.")
    say("FINISH")

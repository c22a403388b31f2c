"""Right: a search from the goal, over a dictionary."""
import sys
from collections import deque

rows = sys.stdin.read().split()[2:]
cells = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}
steps = {cell: 0 for cell, symbol in cells.items() if symbol == "G"}
queue = deque(steps)
while cells[queue[0]] != "S":
    r, c = queue.popleft()
    for near in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if near in cells and near not in steps:
            steps[near] = steps[r, c] + 1
            queue.append(near)
print(steps[queue[0]])

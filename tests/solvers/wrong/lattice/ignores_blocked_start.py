# wrong-answer: the first cell is taken to be open.
import sys

rows = sys.stdin.read().split()[2:]
ways = [0, 1] + [0] * len(rows[0])
for r, row in enumerate(rows):
    for c, symbol in enumerate(row):
        ways[c + 1] = 0 if symbol == "#" and r + c > 0 else ways[c] + ways[c + 1]
print(ways[len(rows[0])])

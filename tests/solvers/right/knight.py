"""Right, and slow: it searches the whole board for every case."""
import sys

numbers = iter(map(int, sys.stdin.read().split()))
JUMPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
for _ in range(next(numbers)):
    side, start, goal = next(numbers), (next(numbers), next(numbers)), (next(numbers), next(numbers))
    moves, order = {start: 0}, [start]
    for x, y in order:
        for a, b in JUMPS:
            if 0 <= x + a < side and 0 <= y + b < side and (x + a, y + b) not in moves:
                moves[x + a, y + b] = moves[x, y] + 1
                order.append((x + a, y + b))
    print(moves[goal])

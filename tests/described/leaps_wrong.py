from collections import deque

rows, cols, most_leaps = map(int, input().split())
board = [input() for _ in range(rows)]
start = next((r, c) for r in range(rows) for c in range(cols) if board[r][c] == "S")

seen = {start}
queue = deque([(*start, 0, 0)])
answer = -1
while queue:
    r, c, leaps, moves = queue.popleft()
    if board[r][c] == "G":
        answer = moves
        break
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        for length in 1, 2:
            nr, nc, used = r + length * dr, c + length * dc, leaps + length - 1
            if not (0 <= nr < rows and 0 <= nc < cols) or board[nr][nc] == "#":
                continue
            if used <= most_leaps and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc, used, moves + 1))
print(answer)

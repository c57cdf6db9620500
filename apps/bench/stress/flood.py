# Counts the regions of floor in a grid, by flooding each.
import sys
from collections import deque

input = sys.stdin.readline
rows, cols = map(int, input().split())
grid = [list(input().rstrip()) for _ in range(rows)]
regions = 0
for row in range(rows):
    for col in range(cols):
        if grid[row][col] != ".":
            continue
        regions += 1
        grid[row][col] = "#"
        queue = deque([(row, col)])
        while queue:
            r, c = queue.popleft()
            for y, x in ((r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)):
                if 0 <= y < rows and 0 <= x < cols and grid[y][x] == ".":
                    grid[y][x] = "#"
                    queue.append((y, x))
print(regions)

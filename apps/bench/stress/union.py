# Counts the regions of floor in a grid, by joining each cell to its neighbors.
rows, cols = map(int, input().split())
cells = "".join(input() for _ in range(rows))
leader = list(range(rows * cols))


def find(cell):
    while leader[cell] != cell:
        leader[cell] = leader[leader[cell]]
        cell = leader[cell]
    return cell


floor = [cell for cell, symbol in enumerate(cells) if symbol == "."]
for cell in floor:
    if cell % cols and cells[cell - 1] == ".":
        leader[find(cell)] = find(cell - 1)
    if cell >= cols and cells[cell - cols] == ".":
        leader[find(cell)] = find(cell - cols)
print(sum(leader[cell] == cell for cell in floor))

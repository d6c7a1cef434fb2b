"""Generated maps of any size: hexagons, with terrains in about the shipped map's proportions."""

import math
import random

RADIUS = 40
WIDTH = RADIUS * math.sqrt(3)
OTHER_TERRAINS = {"urban": 20, "rural": 36, "mountain": 16, "wasteland": 6, "sea": 24}
CITY_SHARE = 28 / 130
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))  # To a hexagon's neighbours, on slanted axes.


def grid_map(columns, rows, corners_a_side=1):
    """Plain data in the form of map.yaml. No city touches another."""
    rng = random.Random(0)
    cells = {(column - row // 2, row): f"r{row}_{column}" for row in range(rows) for column in range(columns)}
    apart = [(x, y) for x, y in cells if (x - y) % 3 == 0]
    cities = set(rng.sample(apart, round(len(cells) * CITY_SHARE)))
    regions = []
    for (x, y), name in cells.items():
        other = rng.choices(list(OTHER_TERRAINS), OTHER_TERRAINS.values())[0]
        centre = (WIDTH * (x + y / 2 + 0.5), RADIUS * (1.5 * y + 1))
        regions.append(
            {
                "id": name,
                "terrain": "city" if (x, y) in cities else other,
                "neighbours": [cells[x + dx, y + dy] for dx, dy in STEPS if (x + dx, y + dy) in cells],
                "anchor": [round(at, 1) for at in centre],
                "polygons": [_hexagon(complex(*centre), corners_a_side)],
            }
        )
    frame = [math.ceil(WIDTH * (columns + 0.5)), math.ceil(RADIUS * (1.5 * rows + 0.5))]
    return {"name": "Grid", "frame": frame, "regions": regions}


def _hexagon(centre, corners_a_side):
    turns = [math.tau * (side + 0.5) / 6 for side in range(7)]
    tips = [centre + RADIUS * complex(math.cos(turn), math.sin(turn)) for turn in turns]
    points = [
        tips[side] + (tips[side + 1] - tips[side]) * step / corners_a_side
        for side in range(6)
        for step in range(corners_a_side)
    ]
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)

"""Exact pixel coverage by clipping convex polygons, with no code from the core."""

import numpy as np


def clip(polygon, axis, limit, sign):
    result = []
    for before, point in zip(polygon[-1:] + polygon[:-1], polygon):
        near, far = sign * (before[axis] - limit), sign * (point[axis] - limit)
        if near * far < 0:
            result.append(before + (point - before) * near / (near - far))
        if far >= 0:
            result.append(point)
    return result


def coverage(convex_pieces, size):
    result = np.zeros((size, size))
    for piece in convex_pieces:
        for y in range(size):
            row = clip(clip([np.array(point, float) for point in piece], 1, y, 1), 1, y + 1, -1)
            for x in range(size if row else 0):
                cell = clip(clip(row, 0, x, 1), 0, x + 1, -1)
                twice = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(cell, cell[1:] + cell[:1]))
                result[y, x] += abs(twice) / 2
    return result


def disc_coverage(x, y, radius, size, steps=400):
    heights = (np.arange(size * steps) + 0.5) / steps
    half = np.sqrt(np.maximum(radius ** 2 - (heights - y) ** 2, 0))[:, None]
    columns = np.arange(size)
    spans = np.clip(x + half - columns, 0, 1) - np.clip(x - half - columns, 0, 1)
    return spans.reshape(size, steps, size).mean(axis=1)


def triangle_mesh(columns, rows, pitch):
    """Covers the canvas from the origin to (columns, rows) x pitch."""
    grid = np.stack(np.meshgrid(np.arange(columns + 1.0), np.arange(rows + 1.0)), -1)
    grid[1:-1, 1:-1] += np.random.default_rng(1).uniform(-0.2, 0.2, (rows - 1, columns - 1, 2))
    grid *= pitch
    return [(grid[y, x], grid[y + down, x + 1 - down], grid[y + 1, x + 1])
            for y in range(rows) for x in range(columns) for down in (0, 1)]


def blur(plane, sigma):
    reach = int(3 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    for axis in (0, 1):
        plane = np.apply_along_axis(np.convolve, axis, plane, kernel / kernel.sum(), "valid")
    return plane

"""Models for the tests and the manual: a teapot of patches, two sculpted animals, and a machined part."""

import struct

import numpy as np

ROUND = 0.5523
QUARTER = np.array([(1, 0), (1, ROUND), (ROUND, 1), (0, 1)])


def list_quarters():
    return [QUARTER @ np.linalg.matrix_power([[0, 1], [-1, 0]], turn) for turn in range(4)]


def revolve(profile):
    return [[(*(radius * way), height) for radius, height in profile[start:start + 4] for way in quarter]
            for start in range(0, len(profile) - 1, 3) for quarter in list_quarters()]


def bend_tube(spine, radii):
    spine = np.array(spine, float)
    along = np.gradient(spine, axis=0)
    across = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1)[:, None]
    rings = [[[(spine[i, 0] + radii[i] * a * across[i, 0], -radii[i] * b, spine[i, 1] + radii[i] * a * across[i, 1])
               for a, b in quarter] for i in range(len(spine))] for quarter in list_quarters()]
    return [sum(ring[start:start + 4], []) for start in range(0, len(spine) - 1, 3) for ring in rings]


def write_teapot(path):
    patches = revolve([(0, 0), (10, 0), (20, 0), (27, 0), (38, 2), (48, 14), (48, 28), (48, 44), (36, 56), (24, 58)])
    patches += revolve([(24, 56), (27, 57), (27, 61), (24, 62), (17, 65), (4, 65), (3.5, 70), (3, 73), (8, 73), (8, 77),
                        (8, 81), (4, 82), (0, 82)])
    patches += bend_tube([(36, 20), (52, 20), (59, 26), (62, 37), (65, 48), (67, 56), (76, 61)],
                         [12, 11, 8.5, 7, 5.5, 4.5, 4])
    patches += bend_tube([(-36, 16), (-56, 16), (-76, 26), (-76, 40), (-76, 54), (-54, 55), (-32, 46)], [3.8] * 7)
    path.write_text(f"{len(patches)}\n" + "".join(
        "3 3\n" + "".join("%.4f %.4f %.4f\n" % tuple(point) for point in patch) for patch in patches))
    return path


def measure_limbs(points, limbs):
    """The distance to tapered limbs, each two balls and how softly it joins the rest."""
    distance = np.full(points.shape[:-1], 1e3)
    for start, end, softness in limbs:
        start, end = np.array(start, float), np.array(end, float)
        offset, way = points - start[:3], end[:3] - start[:3]
        offset[..., 2] = np.abs(points[..., 2]) - start[2]
        t = np.clip(offset @ way / max(way @ way, 1e-9), 0, 1)
        own = np.linalg.norm(offset - t[..., None] * way, axis=-1) - start[3] - t * (end[3] - start[3])
        distance = -softness * np.logaddexp(-distance / softness, -own / softness)
    return distance


def sculpt(path, limbs, step):
    """Surface nets: a vertex in each cell that the surface passes, and a face round each edge that it cuts."""
    grid = np.stack(np.meshgrid(*(np.arange(*span, step) for span in ((-62, 72), (-6, 108), (-36.3, 36))),
                                indexing="ij"), -1)
    inside = measure_limbs(grid, limbs) < 0
    quads = []
    for axis in range(3):
        first, second = np.eye(3, dtype=int)[[(axis + 1) % 3, (axis + 2) % 3]]
        edges = np.argwhere(inside != np.roll(inside, -1, axis))
        ring = np.stack([edges - first - second, edges - second, edges, edges - first], 1)
        quads.append(np.where(inside[tuple(edges.T)][:, None, None], ring, ring[:, ::-1]))
    cells, faces = np.unique(np.concatenate(quads).reshape(-1, 3), axis=0, return_inverse=True)
    points = grid[tuple(cells.T)] + step / 2
    for _ in range(4):
        distance = measure_limbs(points, limbs)
        slope = np.stack([measure_limbs(points + 0.01 * way, limbs) - distance for way in np.eye(3)], -1)
        slope /= np.linalg.norm(slope, axis=1)[:, None]
        points -= distance[:, None] * slope
    path.write_text("".join("v %.3f %.3f %.3f\nvn %.3f %.3f %.3f\n" % (*point, *normal)
                            for point, normal in zip(points, slope))
                    + "".join("f" + "".join(f" {i}//{i}" for i in face) + "\n" for face in faces.reshape(-1, 4) + 1))
    return path


def write_cow(path, step=1.0):
    return sculpt(path, [
        ((-24, 44, 0, 19), (16, 44, 0, 19), 1), ((22, 50, 0, 12), (38, 62, 0, 9), 2),
        ((42, 66, 0, 10), (54, 57, 0, 7), 1), ((56, 55, 2, 7), (57, 54, 2, 7), 0.4),
        ((39, 70, 9, 2), (37, 69, 18, 3), 0.5), ((42, 73, 5, 2.2), (44, 79, 10, 1.7), 0.3),
        ((44, 79, 10, 1.7), (47, 85, 9, 0.9), 0.2), ((48.5, 67, 6.2, 1.9), (48.5, 67, 6.2, 1.9), 0.1),
        ((18, 36, 10, 8), (19, 17, 10, 4), 1), ((19, 17, 10, 4), (19, 4, 10, 3.6), 0.4),
        ((-28, 40, 10, 11), (-33, 18, 10, 4), 1), ((-33, 18, 10, 4), (-31, 4, 10, 3.6), 0.4),
        ((20, 3, 10, 4), (20, 3, 10, 4), 0.2), ((-30, 3, 10, 4), (-30, 3, 10, 4), 0.2),
        ((-15, 26, 0, 7), (-15, 26, 0, 7), 0.5), ((-41, 53, 0, 2), (-49, 44, 0, 1.4), 0.5),
        ((-49, 44, 0, 1.4), (-50, 27, 0, 1.3), 0.2), ((-50, 26, 0, 1.8), (-50, 20, 0, 2.8), 0.3)], step)


def write_rabbit(path, step=1.0):
    return sculpt(path, [
        ((-14, 28, 0, 26), (10, 34, 0, 19), 1), ((-14, 19, 16, 16), (-12, 19, 16, 16), 0.5),
        ((-8, 4.5, 21, 5), (12, 4, 22, 4.5), 0.4), ((17, 26, 8, 7), (22, 5, 8, 4), 0.8),
        ((22, 4, 8, 4), (28, 3.5, 8, 4), 0.4), ((22, 56, 0, 13), (35, 51, 0, 8), 1),
        ((40, 49, 2.6, 4), (40, 49, 2.6, 4), 0.3), ((43, 53, 0, 1.8), (43, 53, 0, 1.8), 0.15),
        ((30, 59, 8.2, 2.8), (30, 59, 8.2, 2.8), 0.1), ((17, 66, 5, 3), (9, 85, 10, 5.5), 0.6),
        ((9, 85, 10, 5.5), (2, 98, 13, 2.5), 0.3), ((-42, 17, 0, 8), (-42, 17, 0, 8), 0.4)], step)


def trace_arc(x, y, radius, start=0, end=360):
    angles = np.radians(np.arange(start, end + 1, 5)[:72])
    return list(zip(x + radius * np.cos(angles), y + radius * np.sin(angles)))


def extrude(outline, hole, heights, stands=False):
    """@outline must be convex.  With a @hole, the ring between them is zipped up by angle."""
    middle = np.mean(hole or outline, axis=0)
    loops = [sorted(loop, key=lambda p: np.arctan2(*(p - middle)[::-1])) for loop in (outline, hole or [middle])]
    latest, caps = [loops[0][-1], loops[1][-1]], []
    for _, side, point in sorted((np.arctan2(*(p - middle)[::-1]), side, tuple(p)) for side in (0, 1)
                                 for p in loops[side]):
        caps.append((latest[0], point, latest[1]))
        latest[side] = point
    faces = [[(*p, heights[1]) for p in cap] for cap in caps] + [[(*p, heights[0]) for p in cap[::-1]] for cap in caps]
    for loop in loops[0], loops[1][::-1]:
        for a, b in zip(loop, loop[1:] + loop[:1]):
            faces += [[(*a, heights[0]), (*b, heights[0]), (*b, heights[1])],
                      [(*a, heights[0]), (*b, heights[1]), (*a, heights[1])]]
    return [[(x, -z, y) if stands else (x, y, z) for x, y, z in face] for face in faces]


def divide(corners, count=12):
    return [tuple(np.add(a, np.subtract(b, a) * i / count)) for a, b in zip(corners, corners[1:]) for i in range(count)]


def write_bearing(path):
    """Its pieces overlap, so some of its lines are where they cut each other."""
    faces = extrude(trace_arc(0, 44, 28, 0, 175) + divide([(-28, 44), (-28, 0), (28, 0), (28, 44)]),
                    trace_arc(0, 44, 18), (-15, 15), stands=True)
    faces += extrude(trace_arc(0, 44, 21), trace_arc(0, 44, 14), (-21, 21), stands=True)
    faces += extrude(trace_arc(0, 0, 7), trace_arc(0, 0, 3), (66, 78))
    for side in -1, 1:
        foot = trace_arc(52, 0, 14, -90, 85) + divide([(52, 14), (20, 14), (20, -14), (52, -14)])
        faces += extrude([(side * x, y) for x, y in foot], trace_arc(side * 53, 0, 5), (0, 11))
        faces += extrude([(side * 24, 8), (side * 44, 8), (side * 24, 46)], None, (-3, 3), stands=True)
    path.write_bytes(bytes(80) + struct.pack("<I", len(faces))
                     + b"".join(struct.pack("<12fH", 0, 0, 0, *np.ravel(face), 0) for face in faces))
    return path

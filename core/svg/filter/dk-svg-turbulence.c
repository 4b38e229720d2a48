/* feTurbulence: Perlin's noise, from the random numbers that the specification fixes.  All four
 * channels are worked out at once. */
#include "svg/filter/dk-svg-primitives.h"

enum
{
  LATTICE = 256,

  /* Further octaves add less than 1e-4. */
  MAX_OCTAVES = 14,
};

typedef struct
{
  DkRgba gradients[LATTICE][2];
  guint8 order[LATTICE];
} Lattice;

typedef struct
{
  double frequency;
  double period; /* in cells, if tiles are stitched */
  double end;    /* the first cell that repeats an earlier one */
} Axis;

typedef struct
{
  const Lattice *lattice;
  Axis axes[2];
  int n_octaves;
  bool fractal;
} Turbulence;

/* Park and Miller's minimal standard generator. */
static gint64
next_random (gint64 *state)
{
  *state = *state * 16807 % G_MAXINT32;
  return *state;
}

static void
fill_lattice (Lattice *lattice, double seed)
{
  gint64 state = (gint64) dk_clamp (seed, G_MININT32, G_MAXINT32 - 1);

  if (state <= 0)
    state = 1 - state % (G_MAXINT32 - 1);
  for (int channel = 0; channel < 4; channel++)
    for (int i = 0; i < LATTICE; i++)
      {
        double x = (double) (next_random (&state) % (2L * LATTICE) - LATTICE);
        double y = (double) (next_random (&state) % (2L * LATTICE) - LATTICE);
        double length = dk_max (sqrt (x * x + y * y), 1);

        lattice->gradients[i][0][channel] = (float) (x / length);
        lattice->gradients[i][1][channel] = (float) (y / length);
        lattice->order[i] = (guint8) i;
      }
  for (int i = LATTICE - 1; i > 0; i--)
    {
      gint64 other = next_random (&state) % LATTICE;
      guint8 swapped = lattice->order[i];

      lattice->order[i] = lattice->order[other];
      lattice->order[other] = swapped;
    }
}

/* Gives the two cells round @place in the octave of this @scale, and how far it is from the first.
 */
static float
locate (const Axis *axis, double place, double scale, guint8 cells[2])
{
  double position = dk_clamp (place * axis->frequency * scale, -1e15, 1e15);
  double first = floor (position);

  for (int i = 0; i < 2; i++)
    cells[i] =
      (guint8) (gint64) (first + i - (first + i >= axis->end * scale ? axis->period * scale : 0));
  return (float) (position - first);
}

static DkRgba
get_noise (const Turbulence *turbulence, DkPoint place, double scale)
{
  const Lattice *lattice = turbulence->lattice;
  guint8 columns[2];
  guint8 rows[2];
  float x = locate (&turbulence->axes[0], place.x, scale, columns);
  float y = locate (&turbulence->axes[1], place.y, scale, rows);
  DkRgba corners[2][2];

  for (int j = 0; j < 2; j++)
    for (int i = 0; i < 2; i++)
      {
        const DkRgba *gradient =
          lattice->gradients[lattice->order[(guint8) (lattice->order[columns[i]] + rows[j])]];

        corners[j][i] = gradient[0] * (x - (float) i) + gradient[1] * (y - (float) j);
      }
  x = x * x * (3 - 2 * x);
  return dk_rgba_mix (dk_rgba_mix (corners[0][0], corners[0][1], x),
                      dk_rgba_mix (corners[1][0], corners[1][1], x), y * y * (3 - 2 * y));
}

static DkRgba
make_noise (const DkSvgPass *pass, int x, int y)
{
  const Turbulence *turbulence = pass->settings;
  const DkMatrix *matrix = &pass->to_pixels;
  DkPoint place = { (x + 0.5 - matrix->x0) / matrix->xx, (y + 0.5 - matrix->y0) / matrix->yy };
  DkRgba sum = DK_TRANSPARENT;

  for (int octave = 0; octave < turbulence->n_octaves; octave++)
    {
      DkRgba noise = get_noise (turbulence, place, 1 << octave);

      sum += (turbulence->fractal ? noise : dk_rgba_max (noise, -noise)) / (float) (1 << octave);
    }
  if (turbulence->fractal)
    sum = (sum + 1) / 2;
  return dk_rgba_premultiply (dk_rgba_min (dk_rgba_max (sum, DK_TRANSPARENT), dk_rgba_splat (1)));
}

/* Takes the nearest frequency at which a whole number of cells fits the tile. */
static Axis
stitch (double frequency, double start, double length)
{
  double fewer = floor (length * frequency);
  double more = ceil (length * frequency);
  double period =
    fewer > 0 && length * frequency / fewer < more / (length * frequency) ? fewer : more;

  if (!(period > 0 && period < 1e9 && fabs (start) < 1e9 * length))
    return (Axis) { frequency, 0, INFINITY };
  return (Axis) { period / length, period, floor (start * period / length) + period };
}

int
dk_svg_read_turbulence (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  DkSvgNotes *notes = dk_svg_get_notes (element);
  DkPoint frequency = dk_svg_get_pair (element, "baseFrequency", 0);
  DkBox region = builder->region;

  if (frequency.x < 0 || frequency.y < 0)
    frequency = (DkPoint) { 0, 0 };
  if (notes->parsed == NULL && dk_svg_charge (builder->scope->reader, 64))
    {
      Lattice lattice;

      fill_lattice (&lattice, dk_svg_get_number (element, "seed", 0));
      notes->parsed = dk_svg_tree_keep (builder->tree, &lattice, sizeof lattice);
    }

  Turbulence turbulence = { notes->parsed,
                            { { frequency.x, 0, INFINITY }, { frequency.y, 0, INFINITY } },
                            (int) dk_clamp (dk_svg_get_number (element, "numOctaves", 1), 0,
                                            MAX_OCTAVES),
                            dk_element_has (element, "type", "fractalNoise") };

  if (dk_element_has (element, "stitchTiles", "stitch"))
    {
      turbulence.axes[0] = stitch (frequency.x, region.left, region.right - region.left);
      turbulence.axes[1] = stitch (frequency.y, region.top, region.bottom - region.top);
    }
  return dk_svg_add_step (builder,
                          (DkSvgStep) { make_noise, .inputs = { DK_SVG_NO_INPUT, DK_SVG_NO_INPUT },
                                        .fills = true, .cost = 3.0 * turbulence.n_octaves },
                          &turbulence, sizeof turbulence);
}

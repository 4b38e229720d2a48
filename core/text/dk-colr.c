#include "text/dk-colr.h"

#include <hb-ot.h>

#include "paint/dk-gradient.h"

#if HB_VERSION_ATLEAST(7, 0, 0)

/* The Linux archive must also start with HarfBuzz 6, which GIMP 3.0's AppImage has. */
#ifdef __ELF__
#pragma weak hb_ot_color_glyph_has_paint
#pragma weak hb_font_paint_glyph
#pragma weak hb_color_line_get_color_stops
#pragma weak hb_color_line_get_extend
#pragma weak hb_paint_funcs_create
#pragma weak hb_paint_funcs_destroy
#pragma weak hb_paint_funcs_set_push_transform_func
#pragma weak hb_paint_funcs_set_pop_transform_func
#pragma weak hb_paint_funcs_set_push_clip_glyph_func
#pragma weak hb_paint_funcs_set_push_clip_rectangle_func
#pragma weak hb_paint_funcs_set_pop_clip_func
#pragma weak hb_paint_funcs_set_color_func
#pragma weak hb_paint_funcs_set_linear_gradient_func
#pragma weak hb_paint_funcs_set_radial_gradient_func
#pragma weak hb_paint_funcs_set_sweep_gradient_func
#pragma weak hb_paint_funcs_set_push_group_func
#pragma weak hb_paint_funcs_set_pop_group_func
#endif

/* In ems: how far a paint reaches that nothing clips. */
#define REACH 8.0

enum
{
  MOST_STOPS = 1024,
  MOST_PARTS = 20000,
  MOST_DEPTH = 64,
};

typedef struct
{
  DkFace *face;
  GArray *matrices; /* each to ems; the last is in force */
  GPtrArray *open;  /* the clips and groups that are being filled */
  bool is_too_deep;
} Recorder;

static DkMatrix
get_matrix (const Recorder *recorder)
{
  return g_array_index (recorder->matrices, DkMatrix, recorder->matrices->len - 1);
}

static DkColorGlyph *
get_open (const Recorder *recorder)
{
  return recorder->open->pdata[recorder->open->len - 1];
}

static void
push_transform (hb_paint_funcs_t *functions,
                void *data,
                float xx,
                float yx,
                float xy,
                float yy,
                float dx,
                float dy,
                void *unused)
{
  Recorder *recorder = data;
  DkMatrix matrix =
    dk_matrix_multiply (get_matrix (recorder), (DkMatrix) { xx, yx, xy, yy, dx, dy });

  g_array_append_val (recorder->matrices, matrix);
}

static void
pop_transform (hb_paint_funcs_t *functions, void *data, void *unused)
{
  GArray *matrices = ((Recorder *) data)->matrices;

  g_array_set_size (matrices, MAX (matrices->len - 1, 1));
}

static void
push (Recorder *recorder, DkColorGlyphKind kind, DkPath *path)
{
  if (path != NULL && !dk_path_check (path, NULL))
    dk_path_reset (path);
  g_ptr_array_add (recorder->open, dk_color_glyph_new (kind, path, NULL));
  recorder->is_too_deep |= recorder->open->len > MOST_DEPTH;
}

/* NULL if nothing has been pushed. */
static DkColorGlyph *
pop (const Recorder *recorder)
{
  return recorder->open->len > 1 ? g_ptr_array_steal_index (recorder->open, recorder->open->len - 1)
                                 : NULL;
}

static void
push_clip_glyph (hb_paint_funcs_t *functions,
                 void *data,
                 hb_codepoint_t glyph,
                 hb_font_t *font,
                 void *unused)
{
  Recorder *recorder = data;
  double unit = recorder->face->unit;
  DkPath *path = dk_path_new ();

  dk_path_add_view (path, dk_face_get_outline (recorder->face, glyph),
                    dk_matrix_multiply (get_matrix (recorder),
                                        dk_matrix_scaling (1 / unit, -1 / unit)));
  push (recorder, DK_COLOR_GLYPH_CLIP, path);
}

static void
push_clip_rectangle (hb_paint_funcs_t *functions,
                     void *data,
                     float left,
                     float bottom,
                     float right,
                     float top,
                     void *unused)
{
  DkPath *path = dk_path_new ();

  dk_path_add_rectangle (path, (DkBox) { left, bottom, right, top }, 0);
  dk_path_transform (path, (DkMatrix[]) { get_matrix (data) });
  push (data, DK_COLOR_GLYPH_CLIP, path);
}

/* A clip round one fill is that fill's own shape. */
static void
pop_clip (hb_paint_funcs_t *functions, void *data, void *unused)
{
  g_autoptr (DkColorGlyph) clip = pop (data);

  if (clip == NULL || clip->path == NULL || !dk_box_touches (clip->bounds, clip->path->bounds))
    return;

  const DkColorGlyph *only = clip->parts->len == 1 ? clip->parts->pdata[0] : NULL;

  clip->bounds = dk_box_intersect (clip->bounds, clip->path->bounds);
  dk_color_glyph_add (get_open (data),
                      only != NULL && only->paint != NULL && only->bounds.right == REACH
                          && only->bounds.left == -REACH
                        ? dk_color_glyph_new (DK_COLOR_GLYPH_FILL, g_steal_pointer (&clip->path),
                                              dk_paint_ref (only->paint))
                        : dk_color_glyph_ref (clip));
}

/* Takes @paint. */
static void
fill (const Recorder *recorder, DkPaint *paint)
{
  g_autoptr (DkPaint) given = paint;
  g_autoptr (DkPaint) placed = paint->kind == DK_PAINT_SOLID
                                 ? dk_paint_ref (given)
                                 : dk_paint_new_transformed (given, get_matrix (recorder));
  g_autoptr (DkPath) path = dk_path_new ();

  dk_path_add_rectangle (path, dk_box_grow ((DkBox) { 0 }, REACH), 0);
  if (placed->valid)
    dk_color_glyph_add (get_open (recorder),
                        dk_color_glyph_new (DK_COLOR_GLYPH_FILL, g_steal_pointer (&path),
                                            g_steal_pointer (&placed)));
}

static void
paint_color (hb_paint_funcs_t *functions,
             void *data,
             hb_bool_t is_foreground,
             hb_color_t color,
             void *unused)
{
  fill (data, dk_paint_new_solid (dk_color_from_harfbuzz (color)));
}

static int
compare_stops (gconstpointer first, gconstpointer second, gpointer unused)
{
  double lead = ((const DkStop *) first)->offset - ((const DkStop *) second)->offset;

  return (lead > 0) - (lead < 0);
}

static void
paint_gradient (const Recorder *recorder, hb_color_line_t *line, DkGradient gradient)
{
  static const DkWrap wraps[] = { [HB_PAINT_EXTEND_PAD] = DK_WRAP_CLAMP,
                                  [HB_PAINT_EXTEND_REPEAT] = DK_WRAP_REPEAT,
                                  [HB_PAINT_EXTEND_REFLECT] = DK_WRAP_MIRROR };
  unsigned count = MIN (hb_color_line_get_color_stops (line, 0, NULL, NULL), MOST_STOPS);
  g_autofree hb_color_stop_t *given = g_new (hb_color_stop_t, count + 1);
  g_autofree DkStop *stops = g_new (DkStop, count + 1);

  hb_color_line_get_color_stops (line, 0, &count, given);
  for (unsigned i = 0; i < count; i++)
    stops[i] = (DkStop) { given[i].offset, dk_color_from_harfbuzz (given[i].color) };
  g_qsort_with_data (stops, (int) count, sizeof (DkStop), compare_stops, NULL);
  gradient.wrap = wraps[(unsigned) hb_color_line_get_extend (line) % G_N_ELEMENTS (wraps)];
  fill (recorder, dk_gradient_to_paint (gradient, stops, (int) count));
}

/* The lines of one colour run from the first point towards the third. */
static void
paint_linear (hb_paint_funcs_t *functions,
              void *data,
              hb_color_line_t *line,
              float x0,
              float y0,
              float x1,
              float y1,
              float x2,
              float y2,
              void *unused)
{
  DkPoint start = { x0, y0 };
  DkPoint normal =
    dk_point_left (dk_point_normalize (dk_point_subtract ((DkPoint) { x2, y2 }, start)));
  double length = dk_point_dot (dk_point_subtract ((DkPoint) { x1, y1 }, start), normal);

  paint_gradient (data, line,
                  (DkGradient) { DK_PAINT_LINEAR,
                                 .points = { start, dk_point_advance (start, normal, length) } });
}

static void
paint_radial (hb_paint_funcs_t *functions,
              void *data,
              hb_color_line_t *line,
              float x0,
              float y0,
              float r0,
              float x1,
              float y1,
              float r1,
              void *unused)
{
  paint_gradient (data, line,
                  (DkGradient) { DK_PAINT_RADIAL, .points = { { x0, y0 }, { x1, y1 } },
                                 .sizes = { r0, r1 } });
}

static void
paint_sweep (hb_paint_funcs_t *functions,
             void *data,
             hb_color_line_t *line,
             float x,
             float y,
             float start,
             float end,
             void *unused)
{
  paint_gradient (data, line,
                  (DkGradient) { DK_PAINT_CONIC, .points = { { x, y } },
                                 .sizes = { start / (2 * G_PI), end / (2 * G_PI) } });
}

static void
push_group (hb_paint_funcs_t *functions, void *data, void *unused)
{
  push (data, DK_COLOR_GLYPH_GROUP, NULL);
}

/* How much of one of Porter and Duff's two pictures shows. */
typedef enum
{
  NONE,
  ALL,
  INSIDE, /* the other */
  OUTSIDE,
} Share;

static void
add_share (DkColorGlyph *group, DkColorGlyph *own, Share share, DkColorGlyph *other)
{
  if (share == ALL)
    dk_color_glyph_add (group, dk_color_glyph_ref (own));
  else if (share != NONE)
    dk_color_glyph_add (group, dk_color_glyph_new_masked (share == INSIDE ? DK_COLOR_GLYPH_INSIDE
                                                                          : DK_COLOR_GLYPH_OUTSIDE,
                                                          own, other));
}

/* The source meets all that the open group holds.  Screen stands in for a sum. */
static void
pop_group (hb_paint_funcs_t *functions, void *data, hb_paint_composite_mode_t mode, void *unused)
{
  /* The backdrop's share, and the source's, in the order of HarfBuzz's modes. */
  static const Share shares[][2] = { { NONE, NONE },   { NONE, ALL },       { ALL, NONE },
                                     { ALL, ALL },     { ALL, OUTSIDE },    { NONE, INSIDE },
                                     { INSIDE, NONE }, { NONE, OUTSIDE },   { OUTSIDE, NONE },
                                     { ALL, INSIDE },  { INSIDE, OUTSIDE }, { OUTSIDE, OUTSIDE } };
  static const DkBlend blends[] = { DK_BLEND_SCREEN,     DK_BLEND_SCREEN,     DK_BLEND_OVERLAY,
                                    DK_BLEND_DARKEN,     DK_BLEND_LIGHTEN,    DK_BLEND_COLOR_DODGE,
                                    DK_BLEND_COLOR_BURN, DK_BLEND_HARD_LIGHT, DK_BLEND_SOFT_LIGHT,
                                    DK_BLEND_DIFFERENCE, DK_BLEND_EXCLUSION,  DK_BLEND_MULTIPLY,
                                    DK_BLEND_HUE,        DK_BLEND_SATURATION, DK_BLEND_COLOR,
                                    DK_BLEND_LUMINOSITY };
  Recorder *recorder = data;
  g_autoptr (DkColorGlyph) source = pop (recorder);
  gsize blend = (gsize) mode - HB_PAINT_COMPOSITE_MODE_PLUS;

  if (source == NULL)
    return;
  if (mode >= HB_PAINT_COMPOSITE_MODE_PLUS || mode == HB_PAINT_COMPOSITE_MODE_SRC_OVER)
    {
      source->blend = blend < G_N_ELEMENTS (blends) ? blends[blend] : DK_BLEND_NORMAL;
      dk_color_glyph_add (get_open (recorder), g_steal_pointer (&source));
      return;
    }

  g_autoptr (DkColorGlyph) backdrop =
    g_ptr_array_steal_index (recorder->open, recorder->open->len - 1);

  push (recorder, DK_COLOR_GLYPH_GROUP, NULL);
  add_share (get_open (recorder), backdrop, shares[mode][0], source);
  add_share (get_open (recorder), source, shares[mode][1], backdrop);
}

static hb_paint_funcs_t *
make_functions (void)
{
  hb_paint_funcs_t *functions = hb_paint_funcs_create ();

  hb_paint_funcs_set_push_transform_func (functions, push_transform, NULL, NULL);
  hb_paint_funcs_set_pop_transform_func (functions, pop_transform, NULL, NULL);
  hb_paint_funcs_set_push_clip_glyph_func (functions, push_clip_glyph, NULL, NULL);
  hb_paint_funcs_set_push_clip_rectangle_func (functions, push_clip_rectangle, NULL, NULL);
  hb_paint_funcs_set_pop_clip_func (functions, pop_clip, NULL, NULL);
  hb_paint_funcs_set_color_func (functions, paint_color, NULL, NULL);
  hb_paint_funcs_set_linear_gradient_func (functions, paint_linear, NULL, NULL);
  hb_paint_funcs_set_radial_gradient_func (functions, paint_radial, NULL, NULL);
  hb_paint_funcs_set_sweep_gradient_func (functions, paint_sweep, NULL, NULL);
  hb_paint_funcs_set_push_group_func (functions, push_group, NULL, NULL);
  hb_paint_funcs_set_pop_group_func (functions, pop_group, NULL, NULL);
  return functions;
}

DkColorGlyph *
dk_colr_read_glyph (DkFace *face, guint glyph, hb_color_t foreground)
{
  if (!hb_version_atleast (7, 0, 0)
      || !hb_ot_color_glyph_has_paint (hb_font_get_face (face->font), glyph))
    return NULL;

  g_autoptr (GArray) matrices = g_array_new (FALSE, FALSE, sizeof (DkMatrix));
  g_autoptr (GPtrArray) open =
    g_ptr_array_new_with_free_func ((GDestroyNotify) dk_color_glyph_unref);
  Recorder recorder = { face, matrices, open };
  hb_paint_funcs_t *functions = make_functions ();

  g_array_append_vals (matrices, (DkMatrix[]) { dk_matrix_scaling (face->unit, -face->unit) }, 1);
  push (&recorder, DK_COLOR_GLYPH_GROUP, NULL);
  hb_font_paint_glyph (face->font, glyph, functions, &recorder, 0, foreground);
  hb_paint_funcs_destroy (functions);

  DkColorGlyph *whole = open->pdata[0];

  return !recorder.is_too_deep && whole->weight <= MOST_PARTS ? dk_color_glyph_ref (whole) : NULL;
}

#else

DkColorGlyph *
dk_colr_read_glyph (DkFace *face, guint glyph, hb_color_t foreground)
{
  return NULL;
}

#endif

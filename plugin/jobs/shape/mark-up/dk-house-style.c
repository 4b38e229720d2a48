#include "jobs/shape/mark-up/dk-house-style.h"

#include "common/dk-refusal.h"
#include "options/dk-arguments.h"
#include "render/dk-look.h"

/* The share of the colour in a note's paper, and in a highlight.  The rest is white. */
#define NOTE_TINT 0.07F
#define HIGHLIGHT_TINT 0.35F

/* The opacity of a sketched box's hatching. */
#define HATCH_OPACITY 0.4F

/* A diagram's labels are so much larger than a note's text. */
#define SKETCH_LETTERS 1.3

/* A step of a colour with more luma than this gets dark figures. */
#define LIGHT_COLOR 0.62F

static const DkOption rows[] = {
  { "color", N_ ("Color"), N_ ("The color of new marks, and of the selected one"),
    .offset = offsetof (DkHouseStyle, color), .kind = DK_OPTION_COLOR,
    .color = { 0xe0 / 255.0F, 0x24 / 255.0F, 0x24 / 255.0F, 1 } },
  { "weight", N_ ("Weight"),
    N_ ("How heavy lines and lettering are. Marks also grow with the image"),
    .offset = offsetof (DkHouseStyle, weight), DK_ROW_DOUBLE (3, 0.5, 30), DK_SLIDER (1, 10) },
  { "font", N_ ("Font"), N_ ("The font of steps and notes"), .kind = DK_OPTION_FONT },
  { "sketch", N_ ("Sketch"),
    N_ ("Draws marks as on a whiteboard: loosely, with hatched boxes and one size of text"),
    .offset = offsetof (DkHouseStyle, sketch), DK_ROW_BOOLEAN (FALSE) },
};

DK_DEFINE_TABLE (dk_house_style_get_options, rows)

static void
set_color (GObject *arguments, const char *name, DkColor color)
{
  g_autoptr (DkGeglColor) value = dk_color_to_gegl (color);

  g_object_set (arguments, name, value, NULL);
}

static DkColor
tint (DkColor color, float share)
{
  return (DkColor) { 1 + (color.red - 1) * share, 1 + (color.green - 1) * share,
                     1 + (color.blue - 1) * share, 1 };
}

static bool
is_sketched (const DkShapeSettings *shape)
{
  return shape->stroke_style.wobble > 0;
}

static bool
is_hatched (const DkShapeSettings *shape)
{
  return shape->fill
         && (shape->fill_style.type == DK_FILL_HATCH
             || shape->fill_style.type == DK_FILL_CROSS_HATCH);
}

static void
apply_color (DkColor color, const DkShapeSettings *shape, GObject *arguments)
{
  const DkColor dark = { 0.1F, 0.1F, 0.1F, 1 };
  bool is_light = 0.299F * color.red + 0.587F * color.green + 0.114F * color.blue > LIGHT_COLOR;
  bool is_open = shape->kind == DK_SHAPE_LINE || shape->kind == DK_SHAPE_FREEHAND;

  if (dk_shape_kind_is_callout (shape->kind))
    {
      set_color (arguments, "stroke-color", color);
      set_color (arguments, "fill-color", tint (color, NOTE_TINT));
      set_color (arguments, "text-color", dark);
    }
  else if (shape->kind == DK_SHAPE_HIGHLIGHT)
    set_color (arguments, "fill-color", is_light ? color : tint (color, HIGHLIGHT_TINT));
  else if (shape->kind == DK_SHAPE_MAGNIFIER
           || (shape->stroke_style.width > 0 && (is_open || !shape->fill || is_hatched (shape))))
    set_color (arguments, "stroke-color", color);
  else if (shape->kind != DK_SHAPE_REDACT)
    set_color (arguments, "fill-color", color);

  if (is_hatched (shape))
    set_color (arguments, "fill-color",
               (DkColor) { color.red, color.green, color.blue, HATCH_OPACITY * color.alpha });
  if (shape->kind == DK_SHAPE_STEP)
    set_color (arguments, "text-color", is_light ? dark : (DkColor) { 1, 1, 1, 1 });
  else if (is_sketched (shape) && (is_open || is_hatched (shape)))
    set_color (arguments, "text-color", color);
}

/* About its middle. */
static void
resize_step (const DkPlacementSettings *box, double size, GObject *arguments)
{
  g_object_set (arguments, "x", round (box->x + (box->width - size) / 2), "y",
                round (box->y + (box->height - size) / 2), "width", size, "height", size, NULL);
}

/* Lettering grows more slowly than lines do.  At a weight of 3, these are the presets' own sizes.
 */
static void
apply_weight (double weight, double scale, const DkJobCall *call, GObject *arguments)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  double line = weight * scale;
  double letters = (9 + 2 * weight) * scale;

  if (is_sketched (shape) && shape->kind != DK_SHAPE_STEP)
    {
      letters *= SKETCH_LETTERS;
      g_object_set (arguments, "text-size", letters, "hatch-spacing", (5 + weight) * scale,
                    "hatch-width", line / 2, NULL);
    }
  if (shape->kind == DK_SHAPE_ARROW)
    g_object_set (arguments, "thickness", 3 * line, NULL);
  else if (shape->kind == DK_SHAPE_STEP)
    resize_step (&call->placement, 2 * round (1.2 * letters), arguments);
  else if (dk_shape_kind_is_callout (shape->kind))
    g_object_set (arguments, "stroke-width", line / 2, "text-size", letters, NULL);
  else if (shape->stroke_style.width > 0)
    g_object_set (arguments, "stroke-width", shape->kind == DK_SHAPE_FREEHAND ? 1.5 * line : line,
                  NULL);
  else if (shape->kind == DK_SHAPE_LINE || shape->kind == DK_SHAPE_FREEHAND)
    g_object_set (arguments, "thickness", line, NULL);
}

/* A sketched arrow is a line with barbs, and a sketched box is hatched. */
static void
sketch (const DkShapeSettings *shape, double scale, GObject *arguments)
{
  bool is_box = shape->kind == DK_SHAPE_RECTANGLE || shape->kind == DK_SHAPE_ELLIPSE;

  g_object_set (arguments, "wobble", 45.0, "cap", "round", "join", "round", "shadow", FALSE, NULL);
  if (shape->kind == DK_SHAPE_ARROW)
    g_object_set (arguments, "shape", "line", "end-marker", "arrow", "stroke-width", scale, "taper",
                  0.0, NULL);
  if (is_box && !shape->fill)
    g_object_set (arguments, "fill", TRUE, "fill-type", "hatch", "fill-angle", -50.0,
                  "corner-radius", 0.0, "text-padding", 6 * scale, NULL);
}

static void
unsketch (const DkShapeSettings *shape, GObject *arguments)
{
  g_object_set (arguments, "wobble", 0.0, "shadow", shape->kind != DK_SHAPE_HIGHLIGHT, NULL);
  if (shape->kind == DK_SHAPE_LINE && shape->stroke_style.end_marker == DK_MARKER_ARROW)
    g_object_set (arguments, "shape", "arrow", "end-marker", "none", "stroke-width", 0.0, "taper",
                  -75.0, "fill", TRUE, NULL);
  if (is_hatched (shape))
    g_object_set (arguments, "fill", FALSE, "fill-type", "color", NULL);
}

/* A lens and a black bar must keep their edges, and a pen's line is drawn by hand already. */
static void
apply_sketch (bool is_wanted, const DkJob *job, double scale, GObject *arguments)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (job, arguments);
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);

  if (shape->kind == DK_SHAPE_MAGNIFIER || shape->kind == DK_SHAPE_REDACT
      || shape->kind == DK_SHAPE_FREEHAND || is_wanted == is_sketched (shape))
    return;
  if (is_wanted)
    sketch (shape, scale, arguments);
  else
    unsketch (shape, arguments);
}

void
dk_house_style_apply (const DkHouseStyle *style,
                      DkStyleParts parts,
                      const DkJob *job,
                      double scale,
                      GObject *arguments)
{
  if (parts & DK_STYLE_SKETCH)
    apply_sketch (style->sketch, job, scale, arguments);

  g_autoptr (DkJobCall) call = dk_job_call_read (job, arguments);

  /* A mark that has changed its kind needs its colour and its weight again. */
  g_object_freeze_notify (arguments);
  if (parts & (DK_STYLE_COLOR | DK_STYLE_SKETCH))
    apply_color (style->color, dk_shape_engine_get_shape (call), arguments);
  if (parts & (DK_STYLE_WEIGHT | DK_STYLE_SKETCH))
    apply_weight (style->weight, scale, call, arguments);
  g_object_thaw_notify (arguments);
}

void
dk_house_style_start_mark (const DkHouseStyle *style,
                           DkMarkKind kind,
                           const DkJob *job,
                           double scale,
                           GObject *arguments)
{
  static const char *const presets[DK_N_MARK_KINDS] = {
    [DK_MARK_BOX] = "Red box", [DK_MARK_ARROW] = "Red arrow",       [DK_MARK_STEP] = "Step",
    [DK_MARK_NOTE] = "Note",   [DK_MARK_HIGHLIGHT] = "Highlighter", [DK_MARK_MAGNIFIER] = "Lens",
    [DK_MARK_PEN] = "Pen",     [DK_MARK_REDACTION] = "Black bar",
  };
  g_autoptr (GObject) fresh = dk_job_new_arguments (job);
  int preset = 0;

  while (!g_str_equal (dk_shape_get_options ()->presets[preset].label, presets[kind]))
    preset++;
  dk_look_apply_preset (job, dk_job_find_preset_section (job), preset, scale, fresh);
  dk_house_style_apply (style, DK_STYLE_ALL, job, scale, fresh);
  g_object_set (fresh, "fit-layer", TRUE, NULL);

  /* A note starts with room for one short word. */
  if (kind == DK_MARK_NOTE)
    g_object_set (fresh, "width", round (56 * scale), "height", round (32 * scale), NULL);
  if (kind == DK_MARK_MAGNIFIER)
    g_object_set (fresh, "pixel-sampling", "bicubic", NULL);
  dk_arguments_copy (fresh, arguments, job->engine->sections);
}

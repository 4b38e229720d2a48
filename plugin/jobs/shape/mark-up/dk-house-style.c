#include "jobs/shape/mark-up/dk-house-style.h"

#include "common/dk-refusal.h"
#include "options/dk-arguments.h"
#include "render/dk-look.h"

/* The share of the colour in a note's paper, and in a highlight.  The rest is white. */
#define NOTE_TINT 0.07F
#define HIGHLIGHT_TINT 0.35F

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
           || (shape->stroke_style.width > 0 && (is_open || !shape->fill)))
    set_color (arguments, "stroke-color", color);
  else if (shape->kind != DK_SHAPE_REDACT)
    set_color (arguments, "fill-color", color);
  if (shape->kind == DK_SHAPE_STEP)
    set_color (arguments, "text-color", is_light ? dark : (DkColor) { 1, 1, 1, 1 });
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

void
dk_house_style_apply (const DkHouseStyle *style,
                      DkStyleParts parts,
                      const DkJob *job,
                      double scale,
                      GObject *arguments)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (job, arguments);

  g_object_freeze_notify (arguments);
  if (parts & DK_STYLE_COLOR)
    apply_color (style->color, dk_shape_engine_get_shape (call), arguments);
  if (parts & DK_STYLE_WEIGHT)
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

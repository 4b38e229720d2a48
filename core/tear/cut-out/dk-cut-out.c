/* A cut closes the source up over a band, and then tears it into two pieces with one edge. */
#include "tear/dk-tear-effect.h"

typedef struct
{
  DkWrapperEffect wrapper; /* its inner effect works on the closed-up source */
  DkCut cut;               /* in the effect's pixels */
  DkRect source;           /* the source's bounds */
} CutEffect;

/* The part of @area that lies before @cut's band. */
static DkRect
get_part_before (const DkCut *cut, DkRect area)
{
  DkBox side = DK_EVERYWHERE;

  *(cut->direction == DK_CUT_ROWS ? &side.bottom : &side.right) = cut->start;
  return dk_rect_intersect (area, dk_rect_around (side));
}

/* The part of @area, in the result, that lies after the gap. */
static DkRect
get_part_after (const DkCut *cut, DkRect area)
{
  DkBox side = DK_EVERYWHERE;

  *(cut->direction == DK_CUT_ROWS ? &side.top : &side.left) = cut->start + cut->gap;
  return dk_rect_intersect (area, dk_rect_around (side));
}

static DkRect
shift_area (const DkCut *cut, DkRect area, int distance)
{
  *(cut->direction == DK_CUT_ROWS ? &area.y : &area.x) += distance;
  return area;
}

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  const CutEffect *self = (const CutEffect *) effect;
  const DkCut *cut = &self->cut;
  DkRect needed = dk_effect_get_source_area (self->wrapper.inner, area);
  DkRect after = shift_area (cut, get_part_after (cut, needed), cut->length - cut->gap);

  return dk_rect_intersect (dk_rect_union (get_part_before (cut, needed), after), self->source);
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const CutEffect *self = (const CutEffect *) effect;
  const DkCut *cut = &self->cut;
  DkRect after = get_part_after (cut, shift_area (cut, area, cut->gap - cut->length));

  return dk_effect_get_changed_area (self->wrapper.inner,
                                     dk_rect_union (get_part_before (cut, area), after));
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  const CutEffect *self = (const CutEffect *) effect;

  if (!dk_rect_is_empty (get_part_after (&self->cut, area)))
    return DK_AREA_CHANGED;
  return dk_effect_classify_area (self->wrapper.inner, area);
}

static bool
read_closed_up (const DkReader *reader, const DkImage *image, GError **error)
{
  const CutEffect *self = (const CutEffect *) reader->effect;
  const DkCut *cut = &self->cut;
  DkPixels source = dk_pixels_crop (reader->source, self->source);
  DkPixels before = dk_pixels_crop (&source, get_part_before (cut, image->area));

  source.area = shift_area (cut, source.area, cut->gap - cut->length);

  DkPixels after = dk_pixels_crop (&source, get_part_after (cut, image->area));

  memset (image->pixels, 0, dk_image_count_pixels (image) * sizeof (DkRgba));
  dk_pixels_read (&before, image);
  dk_pixels_read (&after, image);
  return true;
}

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  return dk_matte_effect_render ((const DkMatteEffect *) ((const CutEffect *) effect)
                                   ->wrapper.inner,
                                 &(DkReader) { read_closed_up, effect, source }, target,
                                 cancellable, error);
}

static bool
check_cut (DkCut cut, DkRect bounds, double depth, GError **error)
{
  gint64 first = cut.direction == DK_CUT_ROWS ? bounds.y : bounds.x;
  gint64 end = first + (cut.direction == DK_CUT_ROWS ? bounds.height : bounds.width);

  if (cut.length <= 0 || cut.gap < 0 || cut.gap > DK_MAX_CANVAS || cut.start <= first
      || (gint64) cut.start + cut.length >= end)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The band must lie within the layer, and leave some of it on both sides."));
  return (double) (end - cut.start - cut.length) > depth || dk_tear_fail_too_deep (error);
}

/* @whole is the closed-up picture. */
static bool
trace_pieces (DkTornEdge *torn,
              DkCut cut,
              DkBox whole,
              const DkMatteEffect *effect,
              DkMatte *matte,
              GError **error)
{
  const DkTearSettings *settings = torn->settings;
  bool rows = cut.direction == DK_CUT_ROWS;
  bool sides[DK_SIDES] = { false, !rows, rows, false };
  DkBox first = whole;

  *(rows ? &first.bottom : &first.right) = cut.start;
  if (!dk_tear_follow_box (torn, first, sides, error))
    return false;
  dk_track_set_phases (&torn->track, settings->pitch * settings->zoom);
  if (!dk_tear_add_piece (torn, effect, matte, error))
    return false;

  /* The second piece has the same edge, far enough on to show nothing of the band. */
  DkPoint shift = dk_point_scale ((DkPoint) { !rows, rows },
                                  cut.gap + dk_tear_get_depth (settings, settings->zoom));

  dk_torn_edge_invert (torn);
  dk_track_move (&torn->track, shift);
  torn->ripple.pan = dk_point_scale (shift, -1 / settings->zoom);
  torn->clip = whole;
  *(rows ? &torn->clip.top : &torn->clip.left) =
    cut.start + cut.gap - dk_tear_get_overhang (settings, settings->zoom);
  return dk_tear_add_piece (torn, effect, matte, error);
}

DkEffect *
dk_cut_out_prepare (const DkTearSettings *settings,
                    DkCut cut,
                    const DkEffectInputs *inputs,
                    GError **error)
{
  static const DkEffectClass class = {
    render,          classify_area,    dk_wrapper_effect_add_outlines,
    get_source_area, get_changed_area, dk_wrapper_effect_clear
  };

  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  DkTearSettings complete = dk_tear_complete_settings (settings, inputs->bounds);

  settings = &complete;
  if (!dk_effect_inputs_check (inputs, error) || !dk_tear_check (settings, settings->zoom, error))
    return NULL;

  CutEffect *self = dk_effect_new (&class, sizeof (CutEffect), inputs);
  g_autoptr (DkEffect) effect = &self->wrapper.base;
  g_auto (DkTornEdge) torn = { 0 };
  g_auto (DkMatte) matte = { 0 };
  DkMatteEffect *pieces = dk_tear_effect_new (settings, settings->zoom, inputs);
  DkRect whole = inputs->bounds;

  self->wrapper.inner = (DkEffect *) pieces;
  dk_tear_start_edge (&torn, settings, settings->zoom, inputs);
  if (!check_cut (cut, inputs->bounds, dk_tear_get_depth (settings, settings->zoom), error))
    return NULL;

  *(cut.direction == DK_CUT_ROWS ? &whole.height : &whole.width) += cut.gap - cut.length;
  self->cut =
    (DkCut) { cut.direction, (int) lround (cut.start * inputs->scale),
              (int) lround (cut.length * inputs->scale), (int) lround (cut.gap * inputs->scale) };
  self->source = pieces->source;
  pieces->source = dk_rect_scale (whole, inputs->scale);

  dk_matte_init (&matte);
  if (!trace_pieces (&torn, cut, dk_box_from_rect (whole), pieces, &matte, error))
    return NULL;
  dk_effect_set_extent (effect,
                        dk_matte_effect_measure (pieces, &matte, dk_box_from_rect (whole), inputs),
                        inputs);
  return dk_matte_effect_finish (pieces, &matte, effect->extent, inputs, error)
           ? g_steal_pointer (&effect)
           : NULL;
}

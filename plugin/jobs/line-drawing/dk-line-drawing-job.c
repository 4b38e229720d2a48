/* Line Drawing's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "image/dk-seen-layer.h"
#include "jobs/common/dk-lamp-tool.h"
#include "jobs/common/dk-layer-outlines.h"
#include "jobs/common/dk-orbit-tool.h"
#include "jobs/common/dk-revolved-place.h"
#include "jobs/common/dk-solid-source.h"
#include "jobs/line-drawing/dk-line-drawing-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"
#include "result/dk-record-layer.h"
#include "result/dk-sources.h"

typedef struct
{
  const char *label;
  const char *tip;
  double azimuth;
  double elevation;
} View;

/* An isometric view looks along a cube's diagonal. */
static const View views[] = {
  { N_ ("Front"), N_ ("Shows the model from the front, without perspective"), 0, 0 },
  { N_ ("Side"), N_ ("Shows the model from the right, without perspective"), 90, 0 },
  { N_ ("Top"), N_ ("Shows the model from the top, without perspective"), 0, 90 },
  { N_ ("Isometric"), N_ ("Shows three sides of the model alike, without perspective"), 45,
    35.264 },
};

static void
on_view (GObject *config, GObject *button)
{
  const View *view = g_object_get_data (button, "view");

  g_object_set (config, "azimuth", view->azimuth, "elevation", view->elevation, "projection",
                "orthographic", NULL);
}

static bool
is_lit (GObject *config)
{
  return !dk_arguments_is (config, "hatching", "none")
         || dk_arguments_is (config, "ground-shadow", "true")
         || dk_arguments_is (config, "coloring", "toon");
}

/* A drag inside the box orbits, so the handles take only its border. */
static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_editor_add_handles (editor, DK_MOVE_BY_BORDER);

  dk_lamp_tool_add (&editor->canvas->toolbox, handles, is_lit);
  dk_orbit_tool_add (&editor->canvas->toolbox);
  for (const View *view = views; view < views + G_N_ELEMENTS (views); view++)
    {
      GtkWidget *button =
        dk_canvas_add_button (editor->canvas, gtk_button_new_with_label (_ (view->label)),
                              _ (view->tip), G_CALLBACK (on_view), editor->config, GTK_PACK_START);

      g_object_set_data (G_OBJECT (button), "view", (gpointer) view);
    }
  dk_revolved_place_watch (editor);
  dk_canvas_add_hint (editor->canvas, _ ("Drag to orbit"));
}

/* The layer's outline, in its own image's coordinates. */
static GPtrArray *
trace_layer (GimpLayer *layer, GError **error)
{
  g_auto (DkImageContext) own = { 0 };

  dk_image_context_init (&own, gimp_item_get_image (GIMP_ITEM (layer)),
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  dk_seen_layer_load (&own);

  g_auto (DkSource) pixels = dk_seen_layer_read (&own, GIMP_DRAWABLE (layer));
  g_autoptr (GPtrArray) exact = dk_layer_outlines_get (&own);
  DkPath *outline = dk_solid_trace_source (&pixels, exact, error);

  if (outline == NULL)
    return NULL;

  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  g_ptr_array_add (paths, outline);
  return paths;
}

static bool
fetch (DkJobCall *call, GObject *config, DkImageContext *context, GError **error)
{
  DkResourceCache *cache = &context->resources;
  g_autoptr (GimpLayer) layer = NULL;

  if (dk_job_call_get_option_use (call, "solid-layer") != DK_OPTION_IN_USE)
    return true;
  g_object_get (config, "solid-layer", &layer, NULL);
  if (cache->extruded_paths == NULL || cache->extruded != layer)
    {
      g_clear_pointer (&cache->extruded_paths, g_ptr_array_unref);
      cache->extruded = layer;
      cache->extruded_paths = trace_layer (layer, error);
    }
  call->source_paths =
    cache->extruded_paths != NULL ? g_ptr_array_ref (cache->extruded_paths) : NULL;
  return call->source_paths != NULL;
}

/* A selected solid is drawn where its source lies. */
static void
take_solid (GObject *config,
            const DkRecord *record,
            GimpLayer *source,
            const DkImageContext *context)
{
  static const char *const shared[] = { "profile",   "depth",      "bevel",      "azimuth",
                                        "elevation", "projection", "field-angle" };
  const double margin = 1.066; /* that the usual camera leaves round a model */
  g_auto (DkSource) pixels = dk_seen_layer_read (context, GIMP_DRAWABLE (source));
  DkBox box = dk_box_from_rect (dk_source_get_content (&pixels));
  double side = margin * hypot (dk_box_size (box).x, dk_box_size (box).y);

  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    {
      DkOptionIter iter = dk_job_iterate (record->job);

      if (dk_option_iter_find (&iter, shared[i]))
        dk_arguments_copy_option (record->arguments, config, iter.option);
    }
  g_object_set (config, "extrude", TRUE, "solid-layer", source, "zoom", 1.0, NULL);
  dk_drawing_set_placement (config,
                            &(DkPlacement) {
                              DK_PLACEMENT_BOX,
                              dk_box_from_center (dk_box_center (box), (DkPoint) { side, side }) });
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autoptr (DkRecord) record =
    context->layer != NULL ? dk_record_read (context->layer, NULL) : NULL;
  GimpLayer *source = record != NULL ? dk_record_find_source (record, context->image) : NULL;

  dk_drawing_forget_placement (config);
  g_object_set (config, "extrude", FALSE, "solid-layer", context->layer, NULL);
  if (source != NULL && dk_job_pictures_source (record->job)
      && dk_arguments_is (record->arguments, "region", "alpha"))
    take_solid (config, record, source, context);
}

static const DkPage pages[] = {
  { N_ ("Model"), "model presets hatching hidden-lines ground-shadow file|path export-svg" },
  { N_ ("Ink"), "outline-width line-width ink-color taper roughness seed shortest-line "
                "rounded-edges coloring color file-colors paper+paper-color" },
  { N_ ("Shade"), "hatch-spacing hatch-darkness hatch-reach hatch-swell hatch-angle light-azimuth "
                  "light-elevation" },
  { N_ ("View"), "azimuth elevation zoom projection field-angle visual-radius up-axis" },
  { N_ ("Size"), DK_BOX_CONTROLS
    " fit-layer degree-u|axis-distance|body-width degree-v|neck-length neck-width closure" },
  { N_ ("Solid"), "extrude solid-layer profile depth bevel" },
  { 0 },
};

const DkJob dk_line_drawing_job = {
  .procedure = "plug-in-deckle-line-drawing",
  .section = DK_MENU_BEND_AND_MODEL,
  .title = N_ ("Line Drawing"),
  .menu_label = N_ ("Line _Drawing…"),
  .blurb = N_ ("Draw a model in pen and ink"),
  .help = N_ ("Draws the outlines, edges and hatching of a ready-made model or a model file, "
              "fitted to the selection or the image."),
  .engine = &dk_line_drawing_engine,
  .pages = pages,
  .methods = "crease-angle curving",
  .pictured_choice = "model",
  .sample = { "azimuth=20 elevation=22", 0.55, .preset_values = "model=mug zoom=1.2",
              .path = "60 90 90 90 64 82 64 56 96 44 92 6" },
  .first_values = "model=mug fit-layer=1",
  .first_preset = 1,
  .fetch = fetch,
  .suit_image = suit_image,
  .set_placement = dk_drawing_set_placement,
  .add_tools = add_tools,
};

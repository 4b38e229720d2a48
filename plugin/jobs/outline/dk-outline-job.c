/* Outline's entry in the menu, and its dialog. */
#include "common/dk-refusal.h"
#include "image/dk-image-context.h"
#include "jobs/outline/dk-outline-engine.h"
#include "render/dk-shared-rows.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_object_set (config, "region",
                dk_snapshot_has_selection (&context->snapshot) ? "selection" : "alpha", NULL);
}

static const DkPage pages[] = {
  { N_ ("Outline"), "presets region width color smoothing shadow path" },
  { N_ ("Paint"), "width-2+color-2 width-3+color-3 glow fill-holes fill-type gradient|pattern "
                  "fill-angle texture-scale" },
  { N_ ("Edge"),
    "position join miter-limit roughness pitch seed threshold grow-canvas hide-source" },
  { N_ ("Shadow"), DK_SHADOW_CONTROLS },
  { 0 },
};

const DkJob dk_outline_job = {
  .procedure = "plug-in-deckle-outline",
  .section = DK_MENU_EDGES,
  .title = N_ ("Outline"),
  .menu_label = N_ ("_Outline…"),
  .blurb = N_ ("Draw an even line round a layer, a text or the selection"),
  .help = N_ ("Outlines a layer’s alpha or the selection, to a fraction of a pixel and at any "
              "width. The layer grows to hold the line."),
  .engine = &dk_outline_engine,
  .pages = pages,
  .sample = { .scale = 0.9, .layer = { 32, 18, 64, 58 }, .is_emblem = true },
  .layer_name = N_ ("%s, outlined"),
  .suit_image = suit_image,
};

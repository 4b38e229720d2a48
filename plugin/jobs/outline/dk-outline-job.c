/* Outline's entry in the menu, and its dialog. */
#include "common/dk-refusal.h"
#include "image/dk-image-context.h"
#include "jobs/outline/dk-outline-engine.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_object_set (config, "region",
                dk_snapshot_has_selection (&context->snapshot) ? "selection" : "alpha", NULL);
}

static const DkPage pages[] = {
  { N_ ("Outline"),
    "preset-menu region path width color position smoothing fill-holes shadow grow-canvas" },
  { N_ ("Paint"),
    "fill-type gradient pattern fill-angle texture-scale width-2 color-2 width-3 color-3 glow" },
  { N_ ("Edge"), "join miter-limit roughness pitch seed threshold" },
  { N_ ("Shadow"), "shadow-blur shadow-offset shadow-opacity shadow-angle shadow-color" },
  { 0 },
};

const DkJob dk_outline_job = {
  .procedure = "plug-in-deckle-outline",
  .title = N_ ("Outline"),
  .menu_label = N_ ("_Outline…"),
  .blurb = N_ ("Draw an even line round a layer, a text or the selection"),
  .help = N_ ("Outlines a layer’s alpha or the selection, to a fraction of a pixel and at any "
              "width. The layer grows to hold the line."),
  .engine = &dk_outline_engine,
  .pages = pages,
  .suit_image = suit_image,
};

/* Outline's entry in the menu, and its dialog. */
#include "common/dk-refusal.h"
#include "dialog/dk-editor.h"
#include "image/dk-image-context.h"
#include "jobs/outline/dk-outline-engine.h"
#include "render/dk-pose.h"
#include "render/dk-shared-rows.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  dk_pose_forget (config);
  g_object_set (config, "region",
                dk_snapshot_has_selection (&context->snapshot) ? "selection" : "alpha", NULL);
}

static void
add_tools (DkEditor *editor)
{
  dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
}

static const DkPage pages[] = {
  { N_ ("Outline"), "presets region width color smoothing shadow cutting-line path" },
  { N_ ("Paint"), "width-2+color-2 smoothing-2 width-3+color-3 smoothing-3 glow fill-holes "
                  "fill-type gradient|pattern fill-angle texture-scale" },
  { N_ ("Edge"), "position join miter-limit roughness pitch seed threshold" },
  { N_ ("Shadow"), DK_SHADOW_CONTROLS },
  { N_ ("Place"), DK_POSE_CONTROLS " grow-canvas hide-source" },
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
  .set_placement = dk_pose_set_placement,
  .add_tools = add_tools,
};

/* SVG's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/svg/dk-color-page.h"
#include "jobs/svg/dk-svg-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"
#include "result/dk-reopen.h"

/* Another file stays where the last one was placed, but with proportions of its own.  If the size
 * has changed along with the file, as on Undo, the two belong together. */
static void
reconcile_size (GObject *config)
{
  g_autoptr (GFile) file = NULL;
  DkPoint size;

  g_object_get (config, "file", &file, "width", &size.x, "height", &size.y, NULL);

  GFile *last_file = g_object_get_data (config, "last-file");
  const DkPoint *last_size = g_object_get_data (config, "last-size");
  bool is_stale = file != NULL && last_file != NULL && !g_file_equal (file, last_file)
                  && size.x == last_size->x && size.y == last_size->y;

  if (file != NULL)
    g_object_set_data_full (config, "last-file", g_object_ref (file), g_object_unref);
  g_object_set_data_full (config, "last-size", g_memdup2 (&size, sizeof size), g_free);
  if (is_stale && size.x > 0)
    g_object_set (config, "height", 0.0, NULL);
}

/* Choosing a box to fit clears the size and place, and typing one of those ends the fit. */
static void
reconcile_fit (GObject *config)
{
  static const char *const names[] = { "x", "y", "width", "height" };
  g_autofree char *fit = NULL;
  bool placed = false;

  g_object_get (config, "fit", &fit, NULL);

  bool chosen = g_strcmp0 (fit, g_object_get_data (config, "last-fit")) != 0;

  g_object_set_data_full (config, "last-fit", g_strdup (fit), g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (names) && !g_str_equal (fit, "none"); i++)
    {
      double value = 0;

      g_object_get (config, names[i], &value, NULL);
      placed |= value != 0;
    }
  if (placed && chosen)
    g_object_set (config, "x", 0.0, "y", 0.0, "width", 0.0, "height", 0.0, NULL);
  else if (placed)
    g_object_set (config, "fit", "none", NULL);
}

static void
reconcile_values (GObject *config)
{
  reconcile_size (config);
  reconcile_fit (config);
}

/* The box of the last drawing says nothing about the next, which starts by filling the selection
 * or the image. */
static void
suit_image (GObject *config, const DkImageContext *context)
{
  dk_drawing_forget_placement (config);
  g_object_set (config, "colors", "", "page-resolution", 0.0, "fit",
                dk_snapshot_has_selection (&context->snapshot) ? "selection" : "image", NULL);
  reconcile_values (config);
}

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  g_object_set (config, "fit", "none", NULL);
  dk_drawing_set_placement (config, placement);
}

static void
add_tools (DkEditor *editor)
{
  dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  dk_color_page_add (editor);
}

/* A size of 0 that follows the file's proportions stays 0, so that it follows a changed file too.
 */
static void
restore (const DkReopening *reopening)
{
  GObject *config = reopening->config;
  DkMatrix matrix = reopening->matrix;
  DkPoint size = dk_box_size (reopening->record->placement.box);
  bool is_even = fabs (matrix.xx - matrix.yy) * fmax (size.x, size.y) < 1;
  DkPoint given = { size.x, 0 };

  if (dk_arguments_is (config, "fit", "none"))
    g_object_get (config, "width", &given.x, "height", &given.y, NULL);
  dk_reopening_move_placement (reopening);
  if (is_even && given.y == 0)
    g_object_set (config, "height", 0.0, NULL);
  if (is_even && given.x == 0 && (given.y > 0 || matrix.xx == 1))
    g_object_set (config, "width", 0.0, NULL);
}

static const DkPage pages[] = {
  { N_ ("Document"), "file fit width+height frame-angle split-layers" },
  { N_ ("Place"), "x+y fit-layer" },
  { 0 },
};

const DkJob dk_svg_job = {
  .procedure = "plug-in-deckle-svg",
  .section = DK_MENU_DRAW,
  .title = N_ ("SVG"),
  .menu_label = N_ ("S_VG…"),
  .blurb = N_ ("Draw an SVG file at any size, without seams"),
  .help = N_ ("Draws an SVG or SVGZ file with exact antialiasing, so that no background shows "
              "where its shapes meet."),
  .engine = &dk_svg_engine,
  .pages = pages,
  .methods = "seed",
  .first_values = "fit-layer=1",
  .suit_image = suit_image,
  .reconcile_values = reconcile_values,
  .set_placement = set_placement,
  .add_tools = add_tools,
  .restore = restore,
};

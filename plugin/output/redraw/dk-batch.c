#include "output/redraw/dk-batch.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "image/progress/dk-progress.h"
#include "output/redraw/dk-batch-files.h"
#include "output/redraw/dk-change.h"
#include "output/redraw/dk-redraw.h"
#include "result/dk-graph.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"
#include "result/dk-sources.h"
#include "result/source/dk-design.h"

/* GIMP would keep remembered folders in the XCF file. */
void
dk_batch_add_arguments (GimpProcedure *procedure)
{
  const GParamFlags forgotten = G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE;

  gimp_procedure_add_file_argument (
    procedure, "input-folder", _ ("Designs"),
    _ ("The folder of the pictures that take the design’s place in turn"),
    GIMP_FILE_CHOOSER_ACTION_ANY, TRUE, NULL, forgotten);
  gimp_procedure_add_file_argument (
    procedure, "output-folder", _ ("Write to"),
    _ ("The folder that gets a picture for each design. It is made if it is not there"),
    GIMP_FILE_CHOOSER_ACTION_ANY, TRUE, NULL, forgotten);
  gimp_procedure_add_choice_argument (
    procedure, "format", _ ("Format"),
    _ ("The kind of file that is written. JPEG has no transparency"),
    gimp_choice_new_with_values ("png", 0, "PNG", NULL, "jpeg", 1, "JPEG", NULL, "webp", 2, "WebP",
                                 NULL, NULL),
    "png", G_PARAM_READWRITE);
}

/* NULL unless @holder's result has a design that can be swapped. */
static GimpLayer *
find_design (GimpLayer *holder)
{
  GimpLayer *layer = dk_parts_find_first (holder);
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

  if (record == NULL || !dk_design_can_be_swapped (record->job, record->arguments))
    return NULL;

  GimpItem *design =
    dk_item_find (gimp_item_get_image (GIMP_ITEM (layer)),
                  record
                    ->links[record->job->design_option != NULL ? DK_LINK_LAYER : DK_LINK_SOURCE]);

  return GIMP_IS_LAYER (design) ? GIMP_LAYER (design) : NULL;
}

/* The results that are made straight from the design which @layer's result goes back to. */
static GPtrArray *
list_users (GimpLayer *layer, GError **error)
{
  GimpLayer *first = dk_stored_result_get_holder (layer);

  if (!dk_change_check_design (layer, NULL, error))
    return NULL;
  for (int i = 0; i < DK_LONGEST_CHAIN && find_design (first) != NULL
                  && find_design (find_design (first)) != NULL;
       i++)
    first = find_design (first);

  GimpLayer *design = find_design (first);
  GPtrArray *users = dk_graph_list_results (gimp_item_get_image (GIMP_ITEM (layer)));

  for (guint i = users->len; i-- > 0;)
    if (users->pdata[i] != first && (design == NULL || find_design (users->pdata[i]) != design))
      g_ptr_array_remove_index (users, i);
  return users;
}

/* Draws the planned results in a copy of the image, and writes that. */
static bool
write_picture (const DkRedraw *plan, GimpLayer *design, GFile *target, GError **error)
{
  g_auto (DkScratch) scratch = { 0 };

  dk_scratch_init (&scratch, plan->image);

  g_auto (DkRedraw) redraw = dk_redraw_new_for_copy (plan, &scratch);

  redraw.design = design;
  dk_redraw_carry_out (&redraw);
  if (redraw.faults->len > 0)
    {
      g_propagate_error (error, g_error_copy (redraw.faults->pdata[0]));
      return false;
    }
  return dk_batch_files_export (scratch.image, target, error);
}

/* Adds a line to @passed for a design that gives no picture.  Fails only if a file cannot be
 * written. */
static bool
do_design (const DkRedraw *plan, const DkBatchFile *file, GString *passed, GError **error)
{
  g_autoptr (GError) fault = NULL;
  GimpLayer *design = dk_design_load (file->design, &fault);
  g_autofree char *base = g_file_get_basename (file->design);
  g_autofree char *name = g_filename_display_name (base);

  if (design == NULL)
    g_string_append_printf (passed, "\n%s", fault->message);
  else if (!write_picture (plan, design, file->target, &fault) && fault->domain != G_IO_ERROR)
    g_string_append_printf (g_string_append_c (passed, '\n'), _ ("“%s”: %s"), name, fault->message);
  dk_scratch_delete_held ();
  if (design != NULL)
    gimp_image_delete (gimp_item_get_image (GIMP_ITEM (design)));
  if (fault == NULL || fault->domain != G_IO_ERROR)
    return true;
  g_propagate_error (error, g_steal_pointer (&fault));
  return false;
}

/* A picture in which one result still showed the old design would be wrong. */
static bool
plan_results (DkRedraw *plan, GimpLayer *layer, GError **error)
{
  plan->swapped = list_users (layer, error);
  if (plan->swapped == NULL)
    return false;

  g_autoptr (GPtrArray) layers = dk_graph_list_dependents (plan->image, plan->swapped, true);

  dk_redraw_plan (plan, layers);
  if (plan->left->len == 0)
    return true;

  g_autofree char *name = gimp_item_get_name (plan->left->pdata[0]);

  return dk_refuse (error, _ ("“%s”: %s"), name, ((GError *) plan->faults->pdata[0])->message);
}

bool
dk_batch_run (GObject *options, GimpLayer *layer, DkConfirm confirm, GError **error)
{
  g_auto (DkRedraw) plan = { gimp_item_get_image (GIMP_ITEM (layer)), .confirm = confirm };
  g_autoptr (GArray) files =
    plan_results (&plan, layer, error) ? dk_batch_files_list (options, confirm, error) : NULL;
  g_autoptr (GString) passed = g_string_new (NULL);
  bool succeeded = files != NULL;

  for (guint i = 0; succeeded && i < files->len; i++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Design %u of %u"), i + 1, files->len);

      dk_progress_enclose (title, (double) i / files->len, (i + 1.0) / files->len);
      succeeded = do_design (&plan, &g_array_index (files, DkBatchFile, i), passed, error);
    }
  dk_progress_enclose (NULL, 0, 1);
  if (passed->len > 0)
    gimp_message (g_string_prepend (passed, _ ("These files were passed over:"))->str);
  return succeeded;
}

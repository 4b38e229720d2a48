/* The plug-in: one procedure for each job. */
#include <libgimp/gimpui.h>

#include "dialog/dk-dialog.h"
#include "host/dk-arguments.h"
#include "host/dk-order.h"
#include "host/dk-output.h"

G_DECLARE_FINAL_TYPE (DkPlugIn, dk_plug_in, DK, PLUG_IN, GimpPlugIn)

struct _DkPlugIn
{
  GimpPlugIn parent_instance;
};

G_DEFINE_TYPE (DkPlugIn, dk_plug_in, GIMP_TYPE_PLUG_IN)

static const DkJob *const jobs[] = { &dk_shape_job,   &dk_svg_job,     &dk_tear_job,
                                     &dk_cut_out_job, &dk_outline_job, &dk_surface_job,
                                     &dk_warp_job };

static GimpLayer *
carry_out (const DkJob *job,
           GObject *config,
           GimpImage *image,
           GimpDrawable **drawables,
           GError **error)
{
  g_auto (DkStage) stage = { 0 };

  dk_stage_init (&stage, image, drawables);

  g_autoptr (DkOrder) order = dk_order_new (job, config, &stage);

  if (!dk_output_check (order, &stage, error) || !dk_order_gather (order, config, &stage, error)
      || !dk_order_export (order, config, &stage, error))
    return NULL;
  return dk_output_deliver (order, config, &stage, error);
}

static GimpValueArray *
run (GimpProcedure *procedure,
     GimpRunMode run_mode,
     GimpImage *image,
     GimpDrawable **drawables,
     GimpProcedureConfig *config,
     gpointer data)
{
  const DkJob *job = data;
  GError *error = NULL;

  if (run_mode == GIMP_RUN_INTERACTIVE && !dk_dialog_run (job, procedure, config, image, drawables))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CANCEL, NULL);

  GimpLayer *layer = carry_out (job, G_OBJECT (config), image, drawables, &error);

  if (layer == NULL)
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_EXECUTION_ERROR, error);
  if (run_mode != GIMP_RUN_NONINTERACTIVE)
    gimp_displays_flush ();

  GimpValueArray *values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);

  GIMP_VALUES_SET_LAYER (values, 1, layer);
  return values;
}

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  GList *names = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    names = g_list_append (names, g_strdup (jobs[i]->procedure));
  return names;
}

static GimpProcedure *
describe (GimpPlugIn *plug_in, const DkJob *job)
{
  GimpProcedure *procedure =
    gimp_image_procedure_new (plug_in, job->procedure, GIMP_PDB_PROC_TYPE_PLUGIN, run,
                              (gpointer) job, NULL);
  int any_number = GIMP_PROCEDURE_SENSITIVE_DRAWABLES | GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES;

  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE
                                                    | (job->alters_layer ? 0 : any_number));
  gimp_procedure_set_menu_label (procedure, _ (job->menu_label));
  gimp_procedure_add_menu_path (procedure, "<Image>/Filters/Deckle");
  gimp_procedure_set_documentation (procedure, _ (job->blurb), _ (job->help), NULL);
  gimp_procedure_set_attribution (procedure, "The Deckle project", "LGPL-3.0-or-later", "2026");
  dk_arguments_register (procedure, job);
  return procedure;
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const char *name)
{
  /* Even describing a procedure needs GEGL, for its colours. */
  gegl_init (NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    if (g_str_equal (name, jobs[i]->procedure))
      return describe (plug_in, jobs[i]);
  return NULL;
}

static void
dk_plug_in_class_init (DkPlugInClass *class)
{
  GIMP_PLUG_IN_CLASS (class)->query_procedures = query_procedures;
  GIMP_PLUG_IN_CLASS (class)->create_procedure = create_procedure;
}

static void
dk_plug_in_init (DkPlugIn *plug_in)
{
  /* Standard output belongs to the user's batch script. */
  g_log_writer_default_set_use_stderr (TRUE);
}

GIMP_MAIN (dk_plug_in_get_type ())

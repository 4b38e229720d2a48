/* The plug-in: one procedure for each job. */
#include <libgimp/gimpui.h>

#include "dialog/dk-dialog.h"
#include "call/dk-arguments.h"
#include "jobs/dk-jobs.h"
#include "output/dk-output.h"

G_DECLARE_FINAL_TYPE (DkPlugIn, dk_plug_in, DK, PLUG_IN, GimpPlugIn)

struct _DkPlugIn
{
  GimpPlugIn parent_instance;
};

G_DEFINE_TYPE (DkPlugIn, dk_plug_in, GIMP_TYPE_PLUG_IN)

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

  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);

  GimpLayer *layer = dk_output_deliver (job, G_OBJECT (config), &context, &error);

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

  for (const DkJob *const *job = dk_jobs; *job != NULL; job++)
    names = g_list_append (names, g_strdup ((*job)->procedure));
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
  return dk_jobs_find (name) != NULL ? describe (plug_in, dk_jobs_find (name)) : NULL;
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

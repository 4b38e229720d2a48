/* The plug-in: one procedure for each job and for each front end, and Edit. */
#include "common/dk-gegl.h"
#include "dialog/dk-interaction.h"
#include "dk-procedure.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"
#include "dialog/dk-front-end.h"

#define EDIT_PROCEDURE "plug-in-deckle-edit"

G_DECLARE_FINAL_TYPE (DkPlugIn, dk_plug_in, DK, PLUG_IN, GimpPlugIn)

struct _DkPlugIn
{
  GimpPlugIn parent_instance;
  bool has_answered;
};

G_DEFINE_TYPE (DkPlugIn, dk_plug_in, GIMP_TYPE_PLUG_IN)

/* With neither a @layer nor an @error, which this takes, the user has cancelled. */
static GimpValueArray *
make_return_values (GimpProcedure *procedure, GimpRunMode run_mode, GimpLayer *layer, GError *error)
{
  DK_PLUG_IN (gimp_get_plug_in ())->has_answered = true;
  if (layer == NULL)
    return gimp_procedure_new_return_values (procedure,
                                             error != NULL ? GIMP_PDB_EXECUTION_ERROR
                                                           : GIMP_PDB_CANCEL,
                                             error);
  if (run_mode != GIMP_RUN_NONINTERACTIVE)
    gimp_displays_flush ();

  GimpValueArray *values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);

  GIMP_VALUES_SET_LAYER (values, 1, layer);
  return values;
}

/* GIMP's own widgets use GEGL's operations. */
static void
prepare_for (GimpRunMode run_mode)
{
  if (run_mode != GIMP_RUN_NONINTERACTIVE)
    dk_gegl_load_operations ();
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
  GimpLayer *layer = NULL;
  GError *error = NULL;

  prepare_for (run_mode);
  if (run_mode == GIMP_RUN_INTERACTIVE)
    layer = dk_interaction_run_job (job, config, image, drawables, &error);
  else if (run_mode == GIMP_RUN_WITH_LAST_VALS)
    layer = dk_interaction_repeat (job, config, image, drawables, &error);
  else
    {
      dk_arguments_replace_omitted_colors (G_OBJECT (config), job->engine->sections);
      layer = dk_output_run_job (job, NULL, G_OBJECT (config), image, drawables, &error);
    }
  return make_return_values (procedure, run_mode, layer, error);
}

static GimpProcedure *
new_procedure (GimpPlugIn *plug_in,
               const char *name,
               DkMenuSection section,
               const char *menu_label,
               GimpRunImageFunc function,
               const DkJob *job)
{
  /* GIMP sorts a menu by these paths, but draws no line between sections that it does not know. */
  static const char *const menu_paths[] = {
    [DK_MENU_CHANGE] = "<Image>/Filters/Deckle/[1 Change]",
    [DK_MENU_DRAW] = "<Image>/Filters/Deckle/[2 Draw]",
    [DK_MENU_EDGES] = "<Image>/Filters/Deckle/[3 Edges]",
    [DK_MENU_BEND_AND_MODEL] = "<Image>/Filters/Deckle/[4 Bend and model]",
  };
  GimpProcedure *procedure = gimp_image_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN,
                                                       function, (gpointer) job, NULL);
  int any_number = GIMP_PROCEDURE_SENSITIVE_DRAWABLES | GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES;

  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (procedure,
                                       GIMP_PROCEDURE_SENSITIVE_DRAWABLE
                                         | (job == NULL || dk_job_reads_source (job) ? 0
                                                                                     : any_number));
  gimp_procedure_set_menu_label (procedure, menu_label);
  gimp_procedure_add_menu_path (procedure, menu_paths[section]);
  gimp_procedure_set_attribution (procedure, "The Deckle project", "LGPL-3.0-or-later", "2026");
  gimp_procedure_add_layer_return_value (procedure, "layer", _ ("Layer"),
                                         _ ("The layer that holds the result"), FALSE,
                                         G_PARAM_READWRITE);
  return procedure;
}

static GimpProcedure *
describe_job (GimpPlugIn *plug_in, const DkJob *job)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, job->procedure, job->section, _ (job->menu_label), run, job);

  gimp_procedure_set_documentation (procedure, _ (job->blurb), _ (job->help), job->procedure);
  dk_procedure_add_options (procedure, job);
  return procedure;
}

static GimpValueArray *
run_edit (GimpProcedure *procedure,
          GimpRunMode run_mode,
          GimpImage *image,
          GimpDrawable **drawables,
          GimpProcedureConfig *config,
          gpointer data)
{
  prepare_for (run_mode);

  GError *error = NULL;
  GimpLayer *layer = run_mode == GIMP_RUN_NONINTERACTIVE
                       ? dk_output_redraw (G_OBJECT (config), image, drawables, &error)
                       : dk_interaction_edit (image, drawables, &error);

  return make_return_values (procedure, run_mode, layer, error);
}

static GimpProcedure *
describe_edit (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, EDIT_PROCEDURE, DK_MENU_CHANGE, _ ("_Edit…"), run_edit, NULL);

  gimp_procedure_set_documentation (procedure, _ ("Change what Deckle made on this layer"),
                                    _ ("From the menu, reopens the selected layer’s result in its "
                                       "dialog. From a script, draws the layer’s content and "
                                       "filters again from their stored settings, at the layer’s "
                                       "present place and size."),
                                    NULL);
  gimp_procedure_add_boolean_argument (procedure, "make-final", _ ("Make final"),
                                       _ ("Draws nothing, and deletes the result’s hidden "
                                          "originals and its stored settings"),
                                       FALSE, G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
  dk_procedure_add_option (procedure, &(DkOption) DK_LINK_FOLDER_ROW);
  return procedure;
}

static GimpValueArray *
run_front_end (GimpProcedure *procedure,
               GimpRunMode run_mode,
               GimpImage *image,
               GimpDrawable **drawables,
               GimpProcedureConfig *config,
               gpointer data)
{
  const DkJob *job = data;
  GimpLayer *layer = NULL;
  GError *error = NULL;

  prepare_for (run_mode);
  if (run_mode == GIMP_RUN_NONINTERACTIVE)
    dk_refuse (&error, _ ("This is only a window. From a script, call “%s”."), job->procedure);
  else
    layer = job->front_end->run (job, G_OBJECT (config), image, &error);
  return make_return_values (procedure, run_mode, layer, error);
}

static GimpProcedure *
describe_front_end (GimpPlugIn *plug_in, const DkJob *job)
{
  const DkFrontEnd *front_end = job->front_end;
  GimpProcedure *procedure = new_procedure (plug_in, front_end->procedure, job->section,
                                            _ (front_end->menu_label), run_front_end, job);

  gimp_procedure_set_documentation (procedure, _ (front_end->blurb), _ (front_end->help),
                                    front_end->procedure);
  front_end->add_settings (procedure);
  return procedure;
}

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  GList *names = g_list_append (NULL, g_strdup (EDIT_PROCEDURE));

  for (const DkJob *const *job = dk_all_jobs; *job != NULL; job++)
    {
      names = g_list_append (names, g_strdup ((*job)->procedure));
      if ((*job)->front_end != NULL)
        names = g_list_append (names, g_strdup ((*job)->front_end->procedure));
    }
  return names;
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const char *name)
{
  /* Even describing a procedure needs GEGL, for its colours. */
  dk_gegl_start ();

  if (g_str_equal (name, EDIT_PROCEDURE))
    return describe_edit (plug_in);
  for (const DkJob *const *job = dk_all_jobs; *job != NULL; job++)
    if ((*job)->front_end != NULL && g_str_equal (name, (*job)->front_end->procedure))
      return describe_front_end (plug_in, *job);
  return dk_jobs_find (name) != NULL ? describe_job (plug_in, dk_jobs_find (name)) : NULL;
}

/* On its way out, babl saves the conversions that it has found, which halves the time of the next
 * small job.  A call that GIMP cuts short may still have threads at work. */
static void
quit (GimpPlugIn *plug_in)
{
  if (DK_PLUG_IN (plug_in)->has_answered)
    babl_exit ();
}

static void
dk_plug_in_class_init (DkPlugInClass *class)
{
  GIMP_PLUG_IN_CLASS (class)->query_procedures = query_procedures;
  GIMP_PLUG_IN_CLASS (class)->create_procedure = create_procedure;
  GIMP_PLUG_IN_CLASS (class)->quit = quit;
}

static void
dk_plug_in_init (DkPlugIn *plug_in)
{
  /* Standard output belongs to the user's batch script. */
  g_log_writer_default_set_use_stderr (TRUE);

  /* Babl would build a table of all 16 million colours to convert even a small picture. */
  g_setenv ("BABL_LUT", "0", FALSE);
  dk_jobs_register (dk_all_jobs);
}

GIMP_MAIN (dk_plug_in_get_type ())

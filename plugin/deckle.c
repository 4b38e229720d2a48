/* The plug-in: one procedure for each job and for each front end, and three that change results. */
#include "common/dk-gegl.h"
#include "dialog/dk-batch-dialog.h"
#include "dialog/dk-front-end.h"
#include "dialog/dk-interaction.h"
#include "dialog/dk-prompt.h"
#include "dk-procedure.h"
#include "image/dk-scratch.h"
#include "options/dk-arguments.h"
#include "output/redraw/dk-batch.h"
#include "output/redraw/dk-change.h"
#include "output/redraw/dk-redraw.h"
#include "render/dk-shared-rows.h"
#include "result/kept/dk-known-files.h"

#define EDIT_PROCEDURE "plug-in-deckle-edit"
#define REDRAW_PROCEDURE "plug-in-deckle-redraw"
#define BATCH_PROCEDURE "plug-in-deckle-batch"

G_DECLARE_FINAL_TYPE (DkPlugIn, dk_plug_in, DK, PLUG_IN, GimpPlugIn)

struct _DkPlugIn
{
  GimpPlugIn parent_instance;
  bool was_queried;
};

G_DEFINE_TYPE (DkPlugIn, dk_plug_in, GIMP_TYPE_PLUG_IN)

/* Unless the call has @succeeded, having no @error means that the user has cancelled.  Takes that.
 */
static GimpValueArray *
answer (GimpProcedure *procedure, GimpRunMode run_mode, bool succeeded, GError *error)
{
  GimpPDBStatusType failure = error != NULL ? GIMP_PDB_EXECUTION_ERROR : GIMP_PDB_CANCEL;

  dk_scratch_delete_held ();
  if (succeeded && run_mode != GIMP_RUN_NONINTERACTIVE)
    gimp_displays_flush ();
  return gimp_procedure_new_return_values (procedure, succeeded ? GIMP_PDB_SUCCESS : failure,
                                           error);
}

/* The same, for a call that has succeeded if it has a @layer. */
static GimpValueArray *
make_return_values (GimpProcedure *procedure, GimpRunMode run_mode, GimpLayer *layer, GError *error)
{
  GimpValueArray *values = answer (procedure, run_mode, layer != NULL, error);

  if (layer != NULL)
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
      layer = dk_change_run_job (job, NULL, G_OBJECT (config), image, drawables, &error);
    }
  if (run_mode != GIMP_RUN_NONINTERACTIVE)
    dk_known_files_hide (G_OBJECT (config));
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
  return procedure;
}

static void
add_layer_result (GimpProcedure *procedure)
{
  gimp_procedure_add_layer_return_value (procedure, "layer", _ ("Layer"),
                                         _ ("The layer that holds the result"), FALSE,
                                         G_PARAM_READWRITE);
}

static GimpProcedure *
describe_job (GimpPlugIn *plug_in, const DkJob *job)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, job->procedure, job->section, _ (job->menu_label), run, job);

  gimp_procedure_set_documentation (procedure, _ (job->blurb), _ (job->help), job->procedure);
  dk_procedure_add_options (procedure, job);
  add_layer_result (procedure);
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
                       ? dk_change_edit (G_OBJECT (config), image, drawables, &error)
                       : dk_interaction_edit (image, drawables, &error);

  return make_return_values (procedure, run_mode, layer, error);
}

static GimpProcedure *
describe_edit (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, EDIT_PROCEDURE, DK_MENU_CHANGE, _ ("_Edit…"), run_edit, NULL);

  gimp_procedure_set_documentation (
    procedure, _ ("Change what Deckle made on this layer"),
    _ ("From the menu, reopens the selected layer’s result in its "
       "dialog. From a script, draws the layer’s content and "
       "filters again from their stored settings, at the layer’s "
       "present place and size. With several layers, does that either way."),
    NULL);
  gimp_procedure_add_boolean_argument (procedure, "make-final", _ ("Make final"),
                                       _ ("Draws nothing, and deletes the result’s hidden "
                                          "originals and its stored settings"),
                                       FALSE, G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
  dk_procedure_add_option (procedure, &(DkOption) DK_LINK_FOLDER_ROW);
  gimp_procedure_add_layer_argument (procedure, "source", _ ("Design"),
                                     _ ("A layer to make the result from instead. It is fitted, in "
                                        "proportion, into the old one’s place"),
                                     TRUE, G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
  add_layer_result (procedure);
  return procedure;
}

static GimpValueArray *
run_redraw (GimpProcedure *procedure,
            GimpRunMode run_mode,
            GimpImage *image,
            GimpDrawable **drawables,
            GimpProcedureConfig *config,
            gpointer data)
{
  prepare_for (run_mode);
  dk_redraw_all (
    &(DkRedraw) { image, G_OBJECT (config),
                  .confirm = run_mode == GIMP_RUN_INTERACTIVE ? dk_prompt_confirm_alone : NULL });
  return answer (procedure, run_mode, true, NULL);
}

static GimpProcedure *
describe_redraw (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, REDRAW_PROCEDURE, DK_MENU_CHANGE, _ ("Redraw _All"), run_redraw, NULL);

  gimp_procedure_set_documentation (
    procedure, _ ("Draw all that Deckle made in this image afresh"),
    _ ("Draws every result again from its stored settings, sources first, at its present place and "
       "size. A layer that has been painted on is left alone, and named."),
    REDRAW_PROCEDURE);
  dk_procedure_add_option (procedure, &(DkOption) DK_LINK_FOLDER_ROW);
  return procedure;
}

/* GIMP remembers no folders, so a repeat shows the dialog too. */
static GimpValueArray *
run_batch (GimpProcedure *procedure,
           GimpRunMode run_mode,
           GimpImage *image,
           GimpDrawable **drawables,
           GimpProcedureConfig *config,
           gpointer data)
{
  bool can_ask = run_mode != GIMP_RUN_NONINTERACTIVE;
  g_auto (DkImageContext) context = { 0 };
  GError *error = NULL;

  prepare_for (run_mode);
  dk_image_context_init (&context, image, drawables);

  bool succeeded = dk_image_context_need_layer (&context, &error)
                   && dk_change_check_design (context.layer, NULL, &error)
                   && (!can_ask || dk_batch_dialog_run (G_OBJECT (config), BATCH_PROCEDURE))
                   && dk_batch_run (G_OBJECT (config), context.layer,
                                    can_ask ? dk_prompt_confirm_alone : NULL, &error);

  return answer (procedure, run_mode, succeeded, error);
}

static GimpProcedure *
describe_batch (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
    new_procedure (plug_in, BATCH_PROCEDURE, DK_MENU_CHANGE, _ ("_Batch…"), run_batch, NULL);

  gimp_procedure_set_sensitivity_mask (procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE);
  gimp_procedure_set_documentation (
    procedure, _ ("Write the image once for each design in a folder"),
    _ ("Swaps the design that the selected result goes back to for each picture in a folder, and "
       "writes the whole image under that picture’s name. The image stays as it is."),
    BATCH_PROCEDURE);
  dk_batch_add_arguments (procedure);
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
  add_layer_result (procedure);
  return procedure;
}

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  GList *names = g_list_append (NULL, g_strdup (EDIT_PROCEDURE));

  DK_PLUG_IN (plug_in)->was_queried = true;
  names = g_list_append (names, g_strdup (REDRAW_PROCEDURE));
  names = g_list_append (names, g_strdup (BATCH_PROCEDURE));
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
  if (g_str_equal (name, REDRAW_PROCEDURE))
    return describe_redraw (plug_in);
  if (g_str_equal (name, BATCH_PROCEDURE))
    return describe_batch (plug_in);
  for (const DkJob *const *job = dk_all_jobs; *job != NULL; job++)
    if ((*job)->front_end != NULL && g_str_equal (name, (*job)->front_end->procedure))
      return describe_front_end (plug_in, *job);
  return dk_jobs_find (name) != NULL ? describe_job (plug_in, dk_jobs_find (name)) : NULL;
}

/* Starting GEGL has babl search for two conversions, which takes longer than a small job.  Babl
 * saves what it has found only if GEGL ends, and only in the run in which GIMP asks for the
 * procedures. */
static void
quit (GimpPlugIn *plug_in)
{
  if (DK_PLUG_IN (plug_in)->was_queried)
    gegl_exit ();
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

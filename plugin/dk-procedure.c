#include "dk-procedure.h"

#include "common/dk-refusal.h"
#include "result/dk-migrations.h"

static GimpChoice *
make_choice (const DkOption *option)
{
  GimpChoice *choice = gimp_choice_new ();

  for (int i = 0; option->choices[i].nick != NULL; i++)
    if (dk_option_takes_choice (option, i))
      gimp_choice_add (choice, option->choices[i].nick, i, _ (option->choices[i].label), NULL);
  return choice;
}

/* GIMP keeps last values in the XCF file too.  A remembered name to write to would be overwritten
 * unasked, and a remembered folder would be a permission that anyone could forge. */
static void
add_file (GimpProcedure *procedure, const DkOption *option)
{
  /* For a file to open, GIMP would refuse a missing one itself, without naming it. */
  GimpFileChooserAction action = option->kind == DK_OPTION_OUTPUT_FILE
                                   ? GIMP_FILE_CHOOSER_ACTION_SAVE
                                   : GIMP_FILE_CHOOSER_ACTION_ANY;
  GParamFlags forgotten = option->kind != DK_OPTION_FILE ? GIMP_PARAM_DONT_SERIALIZE : 0;

  gimp_procedure_add_file_argument (procedure, option->name, _ (option->label), _ (option->help),
                                    action, TRUE, NULL, G_PARAM_READWRITE | forgotten);
}

/* libgimp takes no GParamSpec, and has a function for each type instead. */
void
dk_procedure_add_option (GimpProcedure *procedure, const DkOption *option)
{
  const GParamFlags flags = G_PARAM_READWRITE;
  const char *name = option->name;
  const char *label = _ (option->label);
  const char *help = _ (option->help);
  g_autoptr (DkGeglColor) color = dk_color_to_gegl (option->color);

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      gimp_procedure_add_boolean_argument (procedure, name, label, help, option->initial != 0,
                                           flags);
      break;
    case DK_OPTION_INT:
      gimp_procedure_add_int_argument (procedure, name, label, help, (int) option->minimum,
                                       (int) option->maximum, (int) option->initial, flags);
      break;
    case DK_OPTION_DOUBLE:
      gimp_procedure_add_double_argument (procedure, name, label, help, option->minimum,
                                          option->maximum, option->initial, flags);
      break;
    case DK_OPTION_CHOICE:
      gimp_procedure_add_choice_argument (procedure, name, label, help, make_choice (option),
                                          option->choices[(int) option->initial].nick, flags);
      break;
    case DK_OPTION_COLOR:
      gimp_procedure_add_color_argument (procedure, name, label, help, TRUE, color, flags);
      break;
    case DK_OPTION_TEXT:
    case DK_OPTION_PARSED:
      gimp_procedure_add_string_argument (procedure, name, label, help, option->text, flags);
      break;
    case DK_OPTION_FILE:
    case DK_OPTION_OUTPUT_FILE:
    case DK_OPTION_FOLDER:
      add_file (procedure, option);
      break;
    case DK_OPTION_PATH:
      gimp_procedure_add_path_argument (procedure, name, label, help, TRUE, flags);
      break;
    case DK_OPTION_GRADIENT:
      gimp_procedure_add_gradient_argument (procedure, name, label, help, TRUE, NULL, TRUE, flags);
      break;
    case DK_OPTION_LAYER:
      gimp_procedure_add_drawable_argument (procedure, name, label, help, TRUE,
                                            flags | GIMP_PARAM_DONT_SERIALIZE);
      break;
    case DK_OPTION_FONT:
      gimp_procedure_add_font_argument (procedure, name, label, help, TRUE, NULL, TRUE, flags);
      break;
    case DK_OPTION_PATTERN:
      gimp_procedure_add_pattern_argument (procedure, name, label, help, TRUE, NULL, TRUE, flags);
      break;
    }
}

void
dk_procedure_add_options (GimpProcedure *procedure, const DkJob *job)
{
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    if (!dk_option_iter_is_repeat (&iter))
      dk_procedure_add_option (procedure, iter.option);
  gimp_procedure_add_int_aux_argument (procedure, DK_SETTINGS_FORMAT, DK_SETTINGS_FORMAT, NULL, 0,
                                       G_MAXINT, DK_SETTINGS_UNMARKED, G_PARAM_READWRITE);
}

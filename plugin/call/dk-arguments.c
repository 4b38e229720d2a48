#include "call/dk-arguments.h"

static GimpChoice *
make_choice (const DkOption *option)
{
  GimpChoice *choice = gimp_choice_new ();

  for (int i = 0; option->choices[i].nick != NULL; i++)
    gimp_choice_add (choice, option->choices[i].nick, i, _ (option->choices[i].label), NULL);
  return choice;
}

static void
add_argument (GimpProcedure *procedure, const DkOption *option)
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
      gimp_procedure_add_string_argument (procedure, name, label, help, option->text, flags);
      break;
    case DK_OPTION_FILE:
    case DK_OPTION_OUTPUT_FILE:
      /* For a file to open, GIMP would refuse a missing one itself, without naming it. */
      gimp_procedure_add_file_argument (procedure, name, label, help,
                                        option->kind == DK_OPTION_FILE
                                          ? GIMP_FILE_CHOOSER_ACTION_ANY
                                          : GIMP_FILE_CHOOSER_ACTION_SAVE,
                                        TRUE, NULL, flags);
      break;
    case DK_OPTION_PATH:
      gimp_procedure_add_path_argument (procedure, name, label, help, TRUE, flags);
      break;
    case DK_OPTION_GRADIENT:
      gimp_procedure_add_gradient_argument (procedure, name, label, help, TRUE, NULL, TRUE, flags);
      break;
    case DK_OPTION_LAYER:
      gimp_procedure_add_drawable_argument (procedure, name, label, help, TRUE, flags);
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
dk_arguments_register (GimpProcedure *procedure, const DkJob *job)
{
  /* Scripts rely on the order, so an option that was added later comes after all earlier ones. */
  for (int revision = 0, latest = 0; revision <= latest; revision++)
    for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
      {
        latest = MAX (latest, iter.option->revision);
        if (iter.option->revision == revision && !dk_option_iter_is_repeat (&iter))
          add_argument (procedure, iter.option);
      }

  gimp_procedure_add_int_aux_argument (procedure, DK_DIALOG_VERSION, DK_DIALOG_VERSION, NULL, 0,
                                       G_MAXINT, 0, G_PARAM_READWRITE);
}

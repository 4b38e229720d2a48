/* The slider of a number.  One whose 0 means automatic shows the number that is really used, and
 * has a button that hands the choice back to the job. */
#pragma once

#include "dialog/form/dk-mnemonics.h"

GtkWidget *dk_slider_new (GObject *config, const DkOption *option, DkMnemonics *mnemonics);

/* Tells the slider of an automatic option what the job has chosen. */
void dk_slider_set_chosen (GtkWidget *slider, double value);

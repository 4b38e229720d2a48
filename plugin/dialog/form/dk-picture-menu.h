/* A menu of an option's choices, each with a picture of what the job makes of it. */
#pragma once

#include <libgimp/gimpui.h>

#include "render/dk-job.h"

/* A GtkComboBox whose ids are the choices' nicks. */
GtkWidget *dk_picture_menu_new (const DkJob *job, const DkOption *option);

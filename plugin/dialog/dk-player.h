/* A button that plays a job's animation in the preview, and says how fast that goes. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimpui.h>
#include <stdbool.h>

/* A zeroed one never plays. */
typedef struct
{
  GtkWidget *button;
  GtkWidget *rate;
  gint64 started;
  gint64 counted_since;
  int count;
} DkPlayer;

/* Calls @toggled with @data when playing starts or stops. */
void dk_player_init (DkPlayer *player, GtkWidget *bar, GCallback toggled, gpointer data);
bool dk_player_is_playing (const DkPlayer *player);

/* From 0 up to 1, in steps of a frame if there are several. */
double dk_player_get_time (const DkPlayer *player, int n_frames);

/* Says that a picture is ready.  Returns whether another is wanted. */
bool dk_player_count_frame (DkPlayer *player);

#include "dialog/dk-player.h"

#include "common/dk-refusal.h"

enum
{
  CYCLE = 6 * G_USEC_PER_SEC,
  READOUT_INTERVAL = G_USEC_PER_SEC / 2,
  SPACING = 6,
};

static void
on_toggled (DkPlayer *player)
{
  player->started = g_get_monotonic_time ();
  player->counted_since = player->started;
  player->count = 0;
  gtk_label_set_text (GTK_LABEL (player->rate), "");
}

void
dk_player_init (DkPlayer *player, GtkWidget *bar, GCallback toggled, gpointer data)
{
  *player = (DkPlayer) { gtk_toggle_button_new_with_label (_ ("Play")), gtk_label_new (NULL) };
  gtk_widget_set_tooltip_text (player->button, _ ("Plays the animation as a draft"));
  g_signal_connect_swapped (player->button, "toggled", G_CALLBACK (on_toggled), player);
  g_signal_connect_swapped (player->button, "toggled", toggled, data);
  gtk_button_set_relief (GTK_BUTTON (player->button), GTK_RELIEF_NONE);
  gtk_label_set_ellipsize (GTK_LABEL (player->rate), PANGO_ELLIPSIZE_END);
  gtk_box_pack_end (GTK_BOX (bar), player->button, FALSE, FALSE, 0);
  gtk_box_pack_end (GTK_BOX (bar), player->rate, FALSE, FALSE, SPACING);
}

bool
dk_player_is_playing (const DkPlayer *player)
{
  return player->button != NULL
         && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (player->button));
}

double
dk_player_get_time (const DkPlayer *player, int n_frames)
{
  double time = dk_player_is_playing (player)
                  ? (double) ((g_get_monotonic_time () - player->started) % CYCLE) / CYCLE
                  : 0;

  return n_frames > 1 ? floor (time * n_frames) / n_frames : time;
}

bool
dk_player_count_frame (DkPlayer *player)
{
  gint64 elapsed = g_get_monotonic_time () - player->counted_since;

  if (!dk_player_is_playing (player))
    return false;

  player->count++;
  if (elapsed > READOUT_INTERVAL)
    {
      g_autofree char *text =
        g_strdup_printf (_ ("%.0f frames a second"),
                         (double) player->count * G_USEC_PER_SEC / (double) elapsed);

      gtk_label_set_text (GTK_LABEL (player->rate), text);
      player->counted_since += elapsed;
      player->count = 0;
    }
  return true;
}

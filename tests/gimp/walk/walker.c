/* A GTK module that works a Deckle dialog at random, from inside the plug-in.
 *
 * The file that DECKLE_WALK names holds a seed and a number of steps.  One walk in three keeps
 * to the sliders' usual ranges and ends with OK; the others also try the limits, and cancel.
 */
#include <libgimp/gimpui.h>
#include <math.h>

G_MODULE_EXPORT void gtk_module_init (const int *argc, char ***argv);

typedef struct
{
  GRand *random;
  int steps;
  gboolean confirms;
  GtkWidget *dialog;
  GPtrArray *controls;
  GtkWidget *preview;
} Walk;

static int
roll (const Walk *walk, int count)
{
  return g_rand_int_range (walk->random, 0, count);
}

/* What would open another window, or close this one, is left out. */
static void
collect (GtkWidget *widget, gpointer data)
{
  Walk *walk = data;
  g_autofree char *tip = gtk_widget_get_tooltip_text (widget);
  gboolean opens_window = GIMP_IS_COLOR_BUTTON (widget) || GIMP_IS_RESOURCE_CHOOSER (widget)
                          || GIMP_IS_FILE_CHOOSER (widget) || GTK_IS_FILE_CHOOSER (widget)
                          || g_str_equal (gtk_widget_get_name (widget), "buttons")
                          || (tip != NULL
                              && (g_str_has_prefix (tip, "Save ") || g_str_has_prefix (tip, "Load ")
                                  || g_str_has_suffix (tip, " this preset")
                                  || g_str_has_suffix (tip, "no longer be edited")));

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) || opens_window)
    return;
  if (GTK_IS_DRAWING_AREA (widget) && walk->preview == NULL)
    walk->preview = widget;
  if (GTK_IS_ENTRY (widget) || GTK_IS_COMBO_BOX (widget) || GTK_IS_BUTTON (widget)
      || GTK_IS_NOTEBOOK (widget) || GTK_IS_RANGE (widget))
    g_ptr_array_add (walk->controls, widget);
  if (GTK_IS_CONTAINER (widget) && !GTK_IS_COMBO_BOX (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), collect, walk);
}

static void
change_number (const Walk *walk, GtkSpinButton *spin)
{
  double low = 0;
  double high = 0;

  gtk_spin_button_get_range (spin, &low, &high);
  if (!walk->confirms && roll (walk, 8) == 0)
    {
      gtk_spin_button_set_value (spin, roll (walk, 2) == 0 ? low : high);
      return;
    }
  if (GIMP_IS_SPIN_SCALE (spin))
    gimp_spin_scale_get_scale_limits (GIMP_SPIN_SCALE (spin), &low, &high);
  gtk_spin_button_set_value (spin, low + (high - low) * pow (g_rand_double (walk->random), 3));
}

static void
change_control (const Walk *walk, GtkWidget *widget)
{
  static const char *const texts[] = { "",  "8 4",  "0",    "1/4 1/4, 3/4 3/4",
                                       "x", "1e99", "-1 2", "<b>&" };

  if (GTK_IS_SPIN_BUTTON (widget))
    change_number (walk, GTK_SPIN_BUTTON (widget));
  else if (GTK_IS_ENTRY (widget))
    gtk_entry_set_text (GTK_ENTRY (widget), texts[roll (walk, G_N_ELEMENTS (texts))]);
  else if (GTK_IS_COMBO_BOX (widget))
    gtk_combo_box_set_active (GTK_COMBO_BOX (widget),
                              roll (walk, gtk_tree_model_iter_n_children (gtk_combo_box_get_model (
                                                                            GTK_COMBO_BOX (widget)),
                                                                          NULL)));
  else if (GTK_IS_NOTEBOOK (widget))
    gtk_notebook_set_current_page (GTK_NOTEBOOK (widget),
                                   roll (walk, gtk_notebook_get_n_pages (GTK_NOTEBOOK (widget))));
  else if (GTK_IS_RANGE (widget))
    gtk_range_set_value (GTK_RANGE (widget), g_rand_double (walk->random));
  else
    gtk_button_clicked (GTK_BUTTON (widget));
}

/* Half of the presses go to a black or white pixel, which is most likely a handle. */
static GdkPoint
choose_point (const Walk *walk)
{
  int width = gtk_widget_get_allocated_width (walk->preview);
  int count = width * gtk_widget_get_allocated_height (walk->preview);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, count / width);
  cairo_t *cairo = cairo_create (surface);
  int index = roll (walk, count);

  /* gtk_widget_draw() would complain while a layout is pending. */
  g_signal_emit_by_name (walk->preview, "draw", cairo, &(gboolean) { FALSE });
  cairo_surface_flush (surface);

  const guint32 *pixels = (const void *) cairo_image_surface_get_data (surface);

  for (int tries = roll (walk, 2) * count;
       tries > 0 && pixels[index] != 0xff000000 && pixels[index] != 0xffffffff; tries--)
    index = (index + 1) % count;
  cairo_destroy (cairo);
  cairo_surface_destroy (surface);
  return (GdkPoint) { index % width, index / width };
}

/* @detail is a button, a direction or a key. */
static void
send_event (const Walk *walk, GdkEventType type, GdkPoint at, guint detail)
{
  static const guint states[] = { 0, 0, 0, GDK_SHIFT_MASK, GDK_CONTROL_MASK };
  guint state = states[roll (walk, G_N_ELEMENTS (states))];
  GdkEvent *event = gdk_event_new (type);
  GdkWindow *window = g_object_ref (gtk_widget_get_window (walk->preview));

  if (type == GDK_KEY_PRESS)
    event->key =
      (GdkEventKey) { type, window,
                      .state = g_ascii_isalpha (detail) && detail < 128 ? GDK_CONTROL_MASK : state,
                      .keyval = detail };
  else if (type == GDK_SCROLL)
    event->scroll =
      (GdkEventScroll) { type, window, .x = at.x, .y = at.y, .state = state, .direction = detail };
  else if (type == GDK_MOTION_NOTIFY)
    event->motion = (GdkEventMotion) { type, window, .x = at.x, .y = at.y, .state = state };
  else
    event->button =
      (GdkEventButton) { type, window, .x = at.x, .y = at.y, .state = state, .button = detail };
  gdk_event_set_device (event, gdk_seat_get_pointer (
                                 gdk_display_get_default_seat (gdk_display_get_default ())));
  gtk_widget_event (type == GDK_KEY_PRESS && detail < 128 ? walk->dialog : walk->preview, event);
  gdk_event_free (event);
}

/* Some drags are left open, so that controls also change in the middle of one. */
static void
drag (const Walk *walk)
{
  GdkPoint at = choose_point (walk);
  guint button = roll (walk, 6) == 0 ? GDK_BUTTON_MIDDLE : GDK_BUTTON_PRIMARY;

  if (roll (walk, 8) > 0)
    send_event (walk, GDK_BUTTON_PRESS, at, button);
  for (int moves = roll (walk, 4); moves > 0; moves--)
    {
      at.x += roll (walk, 81) - 40;
      at.y += roll (walk, 81) - 40;
      send_event (walk, GDK_MOTION_NOTIFY, at, 0);
    }
  if (roll (walk, 8) > 0)
    send_event (walk, GDK_BUTTON_RELEASE, at, button);
}

static void
press_reset (GtkWidget *widget, gpointer data)
{
  g_autofree char *tip = gtk_widget_get_tooltip_text (widget);

  if (g_strcmp0 (tip, "Reset") == 0)
    gtk_button_clicked (GTK_BUTTON (widget));
  else if (GTK_IS_BOX (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), press_reset, data);
}

static void
act (Walk *walk)
{
  static const guint keys[] = { GDK_KEY_z,    GDK_KEY_z,    GDK_KEY_y,
                                GDK_KEY_Left, GDK_KEY_Down, GDK_KEY_Delete };
  int choice = roll (walk, 40);

  if (choice < 24)
    change_control (walk, walk->controls->pdata[roll (walk, (int) walk->controls->len)]);
  else if (choice < 32)
    drag (walk);
  else if (choice < 37)
    send_event (walk, GDK_KEY_PRESS, (GdkPoint) { 0, 0 }, keys[roll (walk, G_N_ELEMENTS (keys))]);
  else if (choice < 39)
    send_event (walk, GDK_SCROLL, choose_point (walk),
                roll (walk, 2) == 0 ? GDK_SCROLL_UP : GDK_SCROLL_DOWN);
  else if (roll (walk, 3) == 0)
    gtk_container_foreach (GTK_CONTAINER (walk->dialog), press_reset, NULL);
}

/* Closing a dialog can bring up a question. */
static gboolean
agree (gpointer data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_MESSAGE_DIALOG (link->data) && gtk_widget_get_mapped (link->data))
      gtk_dialog_response (link->data, GTK_RESPONSE_OK);
  return G_SOURCE_CONTINUE;
}

/* A button that asks for a file waits until the chooser is closed. */
static gboolean
choose_no_file (gpointer data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_FILE_CHOOSER_DIALOG (link->data) && gtk_widget_get_mapped (link->data))
      gtk_dialog_response (link->data, GTK_RESPONSE_CANCEL);
  return G_SOURCE_CONTINUE;
}

static gboolean
take_step (gpointer data)
{
  Walk *walk = data;
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GIMP_IS_DIALOG (link->data) && gtk_widget_get_mapped (link->data))
      walk->dialog = link->data;
  if (walk->dialog == NULL)
    return G_SOURCE_CONTINUE;

  g_ptr_array_set_size (walk->controls, 0);
  walk->preview = NULL;
  collect (gtk_dialog_get_content_area (GTK_DIALOG (walk->dialog)), walk);
  act (walk);

  /* The pause varies, so that changes meet a preview that is starting, running or done. */
  if (--walk->steps > 0)
    {
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, roll (walk, 6) == 0 ? 60 : 1, take_step, walk,
                          NULL);
      return G_SOURCE_REMOVE;
    }
  g_printerr ("The walk has ended.\n");
  g_timeout_add (50, agree, NULL);
  gtk_dialog_response (GTK_DIALOG (walk->dialog),
                       walk->confirms ? GTK_RESPONSE_OK : GTK_RESPONSE_CANCEL);
  return G_SOURCE_REMOVE;
}

G_MODULE_EXPORT void
gtk_module_init (const int *argc, char ***argv)
{
  static Walk walk;
  g_autofree char *text = NULL;
  char *rest = NULL;

  if (g_strcmp0 (g_get_prgname (), "deckle") != 0
      || !g_file_get_contents (g_getenv ("DECKLE_WALK"), &text, NULL, NULL))
    return;

  guint32 seed = (guint32) g_ascii_strtoull (text, &rest, 10);

  walk = (Walk) { g_rand_new_with_seed (seed), (int) g_ascii_strtoll (rest, NULL, 10),
                  seed % 3 == 0, .controls = g_ptr_array_new () };
  g_timeout_add (50, take_step, &walk);
  g_timeout_add (50, choose_no_file, NULL);
}

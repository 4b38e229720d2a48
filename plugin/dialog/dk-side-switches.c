#include "dialog/dk-side-switches.h"

#include "dialog/dk-marks.h"

/* In the widget's pixels. */
#define PICK_DISTANCE 14.0
#define MARK_RADIUS 7.0

enum
{
  N_SIDES = 4,
};

static const char *const names[N_SIDES] = { "top", "right", "bottom", "left" };

typedef struct
{
  GObject *config;
  DkRect bounds;
  DkViewport *viewport;
} Switches;

static bool
is_shown (const Switches *switches)
{
  return gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (switches->config), "region")
         == DK_TEAR_BOUNDS;
}

static DkBox
locate (const Switches *switches)
{
  DkBox box = dk_box_from_rect (switches->bounds);
  DkPoint first = dk_viewport_to_widget (switches->viewport, (DkPoint) { box.left, box.top });
  DkPoint last = dk_viewport_to_widget (switches->viewport, (DkPoint) { box.right, box.bottom });

  return (DkBox) { first.x, first.y, last.x, last.y };
}

/* The side that @at is on, or -1. */
static int
pick (const Switches *switches, DkPoint at)
{
  DkBox box = locate (switches);
  double outside[N_SIDES] = { box.top - at.y, at.x - box.right, at.y - box.bottom,
                              box.left - at.x };
  int side = 0;

  for (int i = 1; i < N_SIDES; i++)
    side = outside[i] > outside[side] ? i : side;
  return is_shown (switches) && fabs (outside[side]) < PICK_DISTANCE ? side : -1;
}

static gboolean
is_torn (const Switches *switches, int side)
{
  gboolean torn = FALSE;

  g_object_get (switches->config, names[side], &torn, NULL);
  return torn;
}

static gboolean
on_draw (Switches *switches, cairo_t *cairo)
{
  DkBox box = locate (switches);
  DkPoint middle = dk_box_get_middle (box);
  DkPoint places[N_SIDES] = {
    { middle.x, box.top }, { box.right, middle.y }, { middle.x, box.bottom }, { box.left, middle.y }
  };

  for (int side = 0; side < N_SIDES && is_shown (switches); side++)
    {
      dk_marks_draw_disc (cairo, places[side], MARK_RADIUS);
      if (!is_torn (switches, side))
        continue;
      cairo_move_to (cairo, floor (places[side].x) - 3, floor (places[side].y) + 0.5);
      cairo_rel_line_to (cairo, 2.5, 3);
      cairo_rel_line_to (cairo, 4.5, -6);
      cairo_set_line_width (cairo, 2);
      cairo_stroke (cairo);
    }
  return FALSE;
}

static gboolean
on_press (Switches *switches, GdkEventButton *event)
{
  int side = pick (switches, (DkPoint) { event->x, event->y });

  if (event->button != GDK_BUTTON_PRIMARY || side < 0)
    return FALSE;
  if (event->type == GDK_BUTTON_PRESS)
    g_object_set (switches->config, names[side], !is_torn (switches, side), NULL);

  /* A double click tears only that side. */
  for (int i = 0; i < N_SIDES && event->type == GDK_2BUTTON_PRESS; i++)
    g_object_set (switches->config, names[i], i == side, NULL);
  return TRUE;
}

static gboolean
on_motion (Switches *switches, GdkEventMotion *event)
{
  dk_marks_set_cursor (switches->viewport->area,
                       pick (switches, (DkPoint) { event->x, event->y }) >= 0 ? "pointer"
                                                                              : "default");
  return FALSE;
}

static gboolean
show_for_sides (GBinding *binding, const GValue *region, GValue *opacity, gpointer data)
{
  g_value_set_double (opacity, g_strcmp0 (g_value_get_string (region), "bounds") == 0);
  return TRUE;
}

void
dk_side_switches_add (GObject *config, const DkImageContext *context, DkPreview *preview)
{
  Switches *switches = g_new (Switches, 1);
  GtkWidget *area = dk_preview_get_viewport (preview)->area;

  *switches = (Switches) { config, context->pixels.bounds, dk_preview_get_viewport (preview) };
  GtkWidget *hint = g_object_new (GTK_TYPE_LABEL, "label",
                                  _ ("Click a side to switch it. Double-click to tear only that "
                                     "one."),
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_box_pack_start (GTK_BOX (dk_preview_get_toolbar (preview)), hint, FALSE, FALSE, 0);
  g_object_bind_property_full (config, "region", hint, "opacity", G_BINDING_SYNC_CREATE,
                               show_for_sides, NULL, NULL, NULL);
  g_object_set_data_full (G_OBJECT (area), "side-switches", switches, g_free);
  g_signal_connect_swapped (area, "draw", G_CALLBACK (on_draw), switches);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_press), switches);
  g_signal_connect_swapped (area, "motion-notify-event", G_CALLBACK (on_motion), switches);
}

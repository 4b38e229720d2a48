#include "dialog/form/dk-thumbnail.h"

#include "preview/dk-sample.h"

typedef struct
{
  GtkWidget *widget;
  DkThumbnailFunc draw;
  int next;
  guint idle;
} Queue;

static gboolean
draw_next (gpointer data)
{
  Queue *queue = data;

  if (queue->draw (queue->widget, queue->next++))
    return G_SOURCE_CONTINUE;
  queue->idle = 0;
  return G_SOURCE_REMOVE;
}

static void
start (Queue *queue)
{
  if (queue->idle == 0 && queue->next == 0 && gtk_widget_get_mapped (queue->widget))
    queue->idle = g_idle_add_full (G_PRIORITY_LOW, draw_next, queue, NULL);
}

static void
stop (Queue *queue)
{
  g_clear_handle_id (&queue->idle, g_source_remove);
}

void
dk_thumbnails_draw_later (GtkWidget *widget, DkThumbnailFunc draw)
{
  Queue *queue = g_object_get_data (G_OBJECT (widget), "thumbnails");

  if (queue == NULL)
    {
      queue = g_new0 (Queue, 1);
      g_object_set_data_full (G_OBJECT (widget), "thumbnails", queue, g_free);
      g_signal_connect_data (widget, "map", G_CALLBACK (start), queue, NULL,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      g_signal_connect_swapped (widget, "destroy", G_CALLBACK (stop), queue);
    }
  stop (queue);
  *queue = (Queue) { widget, draw };
  start (queue);
}

cairo_surface_t *
dk_thumbnail_draw (GtkWidget *widget, const DkJob *job, GObject *arguments, int width)
{
  int density = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *surface = dk_sample_draw (job, arguments, width * density);

  if (surface == NULL)
    return gtk_icon_theme_load_surface (gtk_icon_theme_get_default (), GIMP_ICON_DOCUMENT_OPEN,
                                        dk_thumbnail_get_height (width) * 2 / 3, density, NULL,
                                        GTK_ICON_LOOKUP_FORCE_SIZE, NULL);
  cairo_surface_set_device_scale (surface, density, density);
  return surface;
}

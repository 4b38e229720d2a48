#include "dialog/dk-mark-tools.h"

#include "call/dk-call-config.h"
#include "common/dk-point-list.h"
#include "context/dk-items.h"
#include "dialog/dk-presets.h"
#include "jobs/dk-jobs.h"
#include "jobs/dk-shape-job.h"
#include "output/dk-output.h"
#include "record/dk-record-layer.h"

static const struct
{
  const char *label;
  const char *preset;
} marks[] = {
  { N_ ("Box"), "Highlight box" },
  { N_ ("Arrow"), "Red arrow" },
  { N_ ("Step"), "Step" },
  { N_ ("Note"), "Note" },
};

struct DkMarkTools
{
  GObject *config;
  const DkImageContext *context;
  DkPreview *preview;
  DkHandles *handles;
  GtkWidget *add_button;

  DkShapeKind kind;
  GimpLayer *added; /* the latest */
  bool is_waiting;  /* for the next shape to be placed; there is none yet */
  bool is_placed;   /* the user has placed this one since the dialog opened */
  bool is_marking;  /* a mark's button is in use, so drawing again adds the earlier shape */
  bool is_busy;     /* the changes are these tools' own */
};

static DkJobCall *
read_call (const DkMarkTools *tools)
{
  return dk_job_call_new (&dk_shape_job, tools->config, tools->context);
}

/* The lowest that no step in the image has. */
static void
offer_next_number (const DkMarkTools *tools)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (tools->context->image);
  g_autofree bool *taken = g_new0 (bool, layers->len + 2);
  guint64 number = 0;

  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (DkRecord) record = dk_record_read (layers->pdata[i], NULL);
      const DkShapeSettings *shape = record != NULL && record->call->job == &dk_shape_job
                                       ? dk_shape_job_get_shape (record->call)
                                       : NULL;

      if (shape != NULL && shape->kind == DK_SHAPE_STEP)
        taken[MIN (shape->text[0] != '\0' ? g_ascii_strtoull (shape->text, NULL, 10) : 1,
                   layers->len + 1)] = true;
    }
  do
    number++;
  while (number <= layers->len && taken[number]);

  g_autofree char *text = g_strdup_printf ("%d", (int) number);

  g_object_set (tools->config, "text", text, NULL);
}

static void
set_waiting (DkMarkTools *tools, bool waiting)
{
  const char *hint = tools->kind == DK_SHAPE_STEP ? _ ("Click in the picture to place the step.")
                     : dk_shape_kind_is_line (tools->kind) ? _ ("Drag in the picture from the tail "
                                                                "to the tip.")
                     : dk_shape_kind_is_callout (tools->kind) ? _ ("Drag in the picture from the "
                                                                   "target to where the text goes.")
                                                              : _ ("Drag in the picture to draw "
                                                                   "the shape.");

  tools->is_waiting = waiting;
  dk_preview_withhold_result (tools->preview, waiting ? hint : NULL);
  if (waiting)
    dk_handles_hide (tools->handles);
}

static void
show_button (const DkMarkTools *tools)
{
  g_autoptr (DkJobCall) call = read_call (tools);

  if (tools->add_button != NULL)
    gtk_widget_set_sensitive (tools->add_button,
                              !tools->is_waiting && call->output == DK_OUTPUT_NEW_LAYER);
}

/* A line starts across the box that it would have had. */
static void
suit_points (const DkMarkTools *tools, const DkShapeSettings *shape)
{
  g_autoptr (GArray) points = dk_point_list_parse (shape->points, "", NULL);
  bool is_line = dk_shape_kind_is_line (shape->kind);
  DkBox box = dk_box_from_rect (tools->context->frame);
  DkPoint reach = { dk_box_get_size (box).x / (tools->context->selection.buffer != NULL ? 2 : 5),
                    0 };

  if (shape->width > 0 && shape->height > 0)
    {
      box = (DkBox) { shape->x, shape->y, shape->x + shape->width, shape->y + shape->height };
      reach.x = shape->width / 2;
    }

  g_autofree char *text =
    dk_point_list_to_text ((DkPoint[]) { dk_point_minus (dk_box_get_middle (box), reach),
                                         dk_point_plus (dk_box_get_middle (box), reach) },
                           is_line ? 2 : 0);

  if (points == NULL || (is_line ? points->len < 2 : points->len > 1))
    g_object_set (tools->config, "points", text, NULL);
}

static void
suit_kind (DkMarkTools *tools)
{
  g_autoptr (DkJobCall) call = read_call (tools);
  const DkShapeSettings *shape = dk_shape_job_get_shape (call);
  bool was_step = tools->kind == DK_SHAPE_STEP;

  tools->kind = shape->kind;
  tools->is_busy = true;
  suit_points (tools, shape);
  if (shape->kind == DK_SHAPE_STEP)
    offer_next_number (tools);
  else if (was_step && shape->text[strspn (shape->text, "0123456789")] == '\0')
    g_object_set (tools->config, "text", "", NULL);
  tools->is_busy = false;
  set_waiting (tools, tools->is_waiting && shape->kind != DK_SHAPE_PATH);
}

static void
on_change (DkMarkTools *tools, GParamSpec *spec)
{
  if (tools->is_busy)
    return;
  if (gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (tools->config), "shape")
      != (int) tools->kind)
    suit_kind (tools);
  if (g_strv_contains ((const char *[]) { "points", "x", "y", "width", "height", NULL },
                       spec->name))
    {
      tools->is_placed = true;
      set_waiting (tools, false);
    }
  show_button (tools);
}

/* Puts the shape in the image, and waits for the next.  A fault shows in the preview. */
static bool
add_shape (DkMarkTools *tools)
{
  GimpLayer *below = tools->added != NULL ? tools->added : tools->context->layer;
  g_auto (DkImageContext) context = { 0 };
  g_autoptr (GError) error = NULL;

  dk_image_context_init (&context, tools->context->image,
                         (GimpDrawable *[]) { below != NULL
                                                  && gimp_item_is_valid (GIMP_ITEM (below))
                                                ? GIMP_DRAWABLE (below)
                                                : NULL,
                                              NULL });

  GimpLayer *layer = dk_output_deliver (&dk_shape_job, tools->config, &context, &error);

  if (layer == NULL)
    {
      dk_preview_show_message (tools->preview, error->message);
      return false;
    }
  gimp_displays_flush ();
  dk_preview_add_layer (tools->preview, layer);
  tools->added = layer;
  tools->is_placed = false;
  g_object_set (tools->config, "text", "", NULL);
  if (tools->kind == DK_SHAPE_STEP)
    offer_next_number (tools);
  set_waiting (tools, tools->kind != DK_SHAPE_PATH);
  show_button (tools);
  return true;
}

/* Returns false if a shape that the user has placed could not be added. */
static bool
keep_placed_shape (DkMarkTools *tools)
{
  return !tools->is_placed || !gtk_widget_get_sensitive (tools->add_button) || add_shape (tools);
}

static void
on_mark (GtkButton *button, DkMarkTools *tools)
{
  const DkOptionTable *table = dk_shape_get_options ();
  const char *label = g_object_get_data (G_OBJECT (button), "preset");
  int index = 0;

  if (!keep_placed_shape (tools))
    return;
  while (!g_str_equal (table->presets[index].label, label))
    index++;

  g_autoptr (DkJobCall) call =
    dk_job_call_read_config (&dk_shape_job, tools->config, babl_space ("sRGB"));

  dk_preset_apply (table, index, dk_image_context_get_preset_scale (tools->context),
                   call->settings);
  tools->is_busy = true;
  dk_job_call_write_config (call, &dk_shape_job.sections[0], tools->config, babl_space ("sRGB"));
  g_object_set (tools->config, "width", 0.0, "height", 0.0, "frame-angle", 0.0, "text", "",
                "output", "new-layer", NULL);
  tools->is_marking = true;
  tools->is_waiting = true;
  tools->is_placed = false;
  suit_kind (tools);
  show_button (tools);
}

/* A step or a callout keeps the size of the one before. */
static DkPoint
get_size (const DkMarkTools *tools, const DkShapeSettings *shape)
{
  if (shape->width > 0 && shape->height > 0
      && (shape->kind != DK_SHAPE_STEP || shape->width == shape->height))
    return (DkPoint) { shape->width, shape->height };
  return dk_shape_job_get_usual_size (shape->kind, tools->context);
}

/* A press beside the shape draws it anew, and so does one inside a shape that fills the canvas. */
static bool
on_press (DkPoint pressed, DkHandleKind kind, void *data)
{
  DkMarkTools *tools = data;
  g_autoptr (DkJobCall) call = read_call (tools);
  const DkShapeSettings *shape = dk_shape_job_get_shape (call);
  bool fills_canvas = shape->width == 0 && shape->height == 0 && shape->kind < DK_SHAPE_LINE
                      && tools->context->selection.buffer == NULL;
  DkPoint point = { round (pressed.x), round (pressed.y) };
  DkFrame frame = { DK_FRAME_BOX, dk_box_from_middle (point, get_size (tools, shape)),
                    .points = { point, point } };
  DkHandle handle = { DK_HANDLE_MOVE };

  if (shape->kind == DK_SHAPE_PATH
      || (kind != DK_HANDLE_NONE && !(kind == DK_HANDLE_MOVE && fills_canvas)))
    return false;
  if (tools->is_marking && !keep_placed_shape (tools))
    return true;

  if (dk_shape_kind_is_line (shape->kind))
    {
      frame = (DkFrame) { DK_FRAME_POINTS, .points = { point, point }, .n_points = 2 };
      handle = (DkHandle) { DK_HANDLE_POINT, .point = 2 };
    }
  else if (dk_shape_kind_is_callout (shape->kind))
    frame.n_points = 1;
  else if (shape->kind == DK_SHAPE_STEP)
    {
      dk_shape_job.set_frame (tools->config, &frame);
      tools->is_placed = true;
      set_waiting (tools, false);
      show_button (tools);
    }
  else
    {
      frame.box = dk_box_from_middle (point, (DkPoint) { 0, 0 });
      handle.kind = DK_HANDLE_CORNER;
    }
  dk_handles_start_drag (tools->handles, frame, handle, pressed);
  return true;
}

static void
add_buttons (DkMarkTools *tools)
{
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (_ (marks[i].label));

      g_object_set_data (G_OBJECT (button), "preset", (char *) marks[i].preset);
      g_signal_connect (button, "clicked", G_CALLBACK (on_mark), tools);
      dk_preview_add_button (tools->preview, button,
                             _ ("Adds the shape that you have placed, and starts a mark of this "
                                "kind"),
                             NULL, NULL, GTK_PACK_START);
    }
  gtk_widget_set_tooltip_text (tools->add_button, _ ("Puts this shape on a layer of its own, and "
                                                     "keeps the dialog open for another"));
  g_signal_connect_swapped (tools->add_button, "clicked", G_CALLBACK (add_shape), tools);
}

DkMarkTools *
dk_mark_tools_new (GObject *config,
                   const DkImageContext *context,
                   DkPreview *preview,
                   DkHandles *handles,
                   GtkWidget *add_button)
{
  DkMarkTools *tools = g_new (DkMarkTools, 1);

  *tools = (DkMarkTools) {
    config,
    context,
    preview,
    handles,
    add_button,
    (DkShapeKind) gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "shape")
  };
  if (add_button != NULL)
    {
      add_buttons (tools);
      suit_kind (tools);
      show_button (tools);
      dk_handles_set_press_func (handles, on_press, tools);
    }
  g_signal_connect_swapped (config, "notify", G_CALLBACK (on_change), tools);
  return tools;
}

bool
dk_mark_tools_want_text (const DkMarkTools *tools)
{
  g_autoptr (DkJobCall) call = read_call (tools);

  return tools->is_placed && dk_shape_kind_is_callout (tools->kind)
         && dk_shape_job_get_shape (call)->text[0] == '\0';
}

bool
dk_mark_tools_finish (DkMarkTools *tools, GimpLayer **added)
{
  bool has_shape = !tools->is_waiting;

  g_signal_handlers_disconnect_by_data (tools->config, tools);
  dk_handles_set_press_func (tools->handles, NULL, NULL);
  *added =
    tools->added != NULL && gimp_item_is_valid (GIMP_ITEM (tools->added)) ? tools->added : NULL;
  g_free (tools);
  return has_shape;
}

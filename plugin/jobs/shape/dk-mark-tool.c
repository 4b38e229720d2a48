#include "jobs/shape/dk-mark-tool.h"

#include "dialog/dk-editor.h"
#include "image/dk-items.h"
#include "jobs/shape/dk-shape-engine.h"
#include "options/dk-arguments.h"
#include "output/dk-output.h"
#include "render/dk-look.h"
#include "render/dk-shared-rows.h"
#include "result/dk-record-layer.h"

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

typedef struct
{
  DkTool base;
  DkEditor *editor;
  DkHandleTool *handles;
  GtkWidget *add_button;

  DkShapeKind kind;
  bool is_waiting; /* for the next shape to be placed; there is none yet */
  bool is_placed;  /* the user has placed this one since the dialog opened */
  bool is_marking; /* a mark's button is in use, so drawing again adds the earlier shape */
  bool is_busy;    /* the changes are this tool's own */
} MarkTool;

static DkJobCall *
read_call (const MarkTool *tool)
{
  return dk_job_call_new (tool->editor->job, tool->editor->config,
                          &tool->editor->context->snapshot);
}

static DkShapeKind
read_kind (const MarkTool *tool)
{
  g_autofree char *nick = NULL;

  g_object_get (tool->editor->config, "shape", &nick, NULL);
  return (DkShapeKind) dk_option_find_choice (dk_options_find (dk_shape_get_options (), "shape"),
                                              nick);
}

/* Offers the lowest number that no step in the image has. */
static void
offer_next_number (const MarkTool *tool)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (tool->editor->context->image);
  g_autofree bool *taken = g_new0 (bool, layers->len + 2);
  guint64 number = 0;

  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (DkRecord) record = dk_record_read (layers->pdata[i], NULL);
      g_autoptr (DkJobCall) call = record != NULL && record->job == tool->editor->job
                                     ? dk_job_call_read (record->job, record->arguments)
                                     : NULL;
      const DkShapeSettings *shape = call != NULL ? dk_shape_engine_get_shape (call) : NULL;

      if (shape != NULL && shape->kind == DK_SHAPE_STEP)
        taken[MIN (shape->text[0] != '\0' ? g_ascii_strtoull (shape->text, NULL, 10) : 1,
                   layers->len + 1)] = true;
    }
  do
    number++;
  while (number <= layers->len && taken[number]);

  g_autofree char *text = g_strdup_printf ("%d", (int) number);

  g_object_set (tool->editor->config, "text", text, NULL);
}

static const char *
get_hint (DkShapeKind kind)
{
  if (kind == DK_SHAPE_STEP)
    return _ ("Click in the picture to place the step.");
  if (dk_shape_kind_is_line (kind))
    return _ ("Drag in the picture from the tail to the tip.");
  if (dk_shape_kind_is_callout (kind))
    return _ ("Drag in the picture from the target to where the text goes.");
  return _ ("Drag in the picture to draw the shape.");
}

static void
set_waiting (MarkTool *tool, bool waiting)
{
  tool->is_waiting = waiting;
  tool->base.toolbox->hint = waiting ? get_hint (tool->kind) : NULL;
  if (waiting)
    tool->handles->placement.kind = DK_PLACEMENT_NONE;
  dk_toolbox_notify (tool->base.toolbox);
}

static void
show_button (const MarkTool *tool)
{
  g_autoptr (DkJobCall) call = read_call (tool);

  if (tool->add_button != NULL)
    gtk_widget_set_sensitive (tool->add_button,
                              !tool->is_waiting && dk_job_call_fills_own_layer (call));
}

/* A line starts across the box that it would have had. */
static void
suit_points (const MarkTool *tool, const DkJobCall *call)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  const DkSnapshot *snapshot = tool->base.toolbox->snapshot;
  bool is_line = dk_shape_kind_is_line (shape->kind);
  bool has_box = call->placement.width > 0 && call->placement.height > 0;
  DkBox box = dk_box_from_rect (snapshot->selection_bounds);

  if (shape->points != NULL && (is_line ? shape->points->count >= 2 : shape->points->count <= 1))
    return;
  if (has_box)
    box = dk_placement_settings_get_box (&call->placement, box);

  DkPoint reach = { dk_box_size (box).x / (has_box || dk_snapshot_has_selection (snapshot) ? 2 : 5),
                    0 };
  DkPoint ends[] = { dk_point_subtract (dk_box_center (box), reach),
                     dk_point_add (dk_box_center (box), reach) };
  g_autofree char *text = dk_point_list_to_text (&(DkPointList) { ends, is_line ? 2 : 0 }, 1);

  g_object_set (tool->editor->config, "points", text, NULL);
}

static void
reset_for_kind (MarkTool *tool)
{
  g_autoptr (DkJobCall) call = read_call (tool);
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  bool was_step = tool->kind == DK_SHAPE_STEP;

  tool->kind = shape->kind;
  tool->is_busy = true;
  suit_points (tool, call);
  if (shape->kind == DK_SHAPE_STEP)
    offer_next_number (tool);
  else if (was_step && shape->text[strspn (shape->text, "0123456789")] == '\0')
    g_object_set (tool->editor->config, "text", "", NULL);
  tool->is_busy = false;
  set_waiting (tool, tool->is_waiting && shape->kind != DK_SHAPE_PATH);
}

static void
on_change (MarkTool *tool, GParamSpec *spec)
{
  if (tool->is_busy)
    return;
  if (read_kind (tool) != tool->kind)
    reset_for_kind (tool);
  if (dk_name_is_among (spec->name, "points x y width height"))
    {
      tool->is_placed = true;
      set_waiting (tool, false);
    }
  show_button (tool);
}

/* Puts the shape in the image, and waits for the next.  A fault shows in the preview. */
static bool
add_shape (MarkTool *tool)
{
  GimpLayer *below =
    tool->editor->added != NULL ? tool->editor->added : tool->editor->context->layer;
  g_auto (DkImageContext) context = { 0 };
  g_autoptr (GError) error = NULL;

  dk_image_context_init (&context, tool->editor->context->image,
                         (GimpDrawable *[]) { below != NULL
                                                  && gimp_item_is_valid (GIMP_ITEM (below))
                                                ? GIMP_DRAWABLE (below)
                                                : NULL,
                                              NULL });

  GimpLayer *layer = dk_output_deliver (tool->editor->job, tool->editor->config, &context, &error);

  if (layer == NULL)
    {
      if (error != NULL)
        dk_canvas_show_message (tool->editor->canvas, error->message);
      return false;
    }
  gimp_displays_flush ();
  dk_preview_add_layer (tool->editor->preview, layer);
  tool->editor->added = layer;
  tool->is_placed = false;
  g_object_set (tool->editor->config, "text", "", NULL);
  if (tool->kind == DK_SHAPE_STEP)
    offer_next_number (tool);
  set_waiting (tool, tool->kind != DK_SHAPE_PATH);
  show_button (tool);
  return true;
}

/* Returns false if a shape that the user has placed could not be added. */
static bool
keep_placed_shape (MarkTool *tool)
{
  return !tool->is_placed || !gtk_widget_get_sensitive (tool->add_button) || add_shape (tool);
}

static void
on_mark (GtkButton *button, MarkTool *tool)
{
  const DkJob *job = tool->editor->job;
  const DkOptionTable *table = dk_shape_get_options ();
  const char *label = g_object_get_data (G_OBJECT (button), "preset");
  int index = 0;

  if (!keep_placed_shape (tool))
    return;
  while (!g_str_equal (table->presets[index].label, label))
    index++;
  tool->is_busy = true;
  dk_look_apply_preset (job, dk_job_find_preset_section (job), index,
                        dk_snapshot_get_preset_scale (tool->base.toolbox->snapshot),
                        tool->editor->config);
  g_object_set (tool->editor->config, "width", 0.0, "height", 0.0, "frame-angle", 0.0, "text", "",
                "output", "new-layer", NULL);
  tool->is_marking = true;
  tool->is_waiting = true;
  tool->is_placed = false;
  reset_for_kind (tool);
  show_button (tool);
}

/* A step or a callout keeps the size of the one before. */
static DkPoint
get_size (const MarkTool *tool)
{
  DkPoint size;

  g_object_get (tool->editor->config, "width", &size.x, "height", &size.y, NULL);
  if (size.x > 0 && size.y > 0 && (tool->kind != DK_SHAPE_STEP || size.x == size.y))
    return size;
  return dk_shape_engine_get_usual_size (tool->kind, tool->base.toolbox->snapshot);
}

static bool
fills_canvas (const MarkTool *tool)
{
  GObject *config = tool->editor->config;
  bool has_own_place = dk_shape_kind_is_line (tool->kind) || dk_shape_kind_is_callout (tool->kind)
                       || tool->kind == DK_SHAPE_STEP;

  return !has_own_place && dk_arguments_is (config, "width", "0")
         && dk_arguments_is (config, "height", "0")
         && !dk_snapshot_has_selection (tool->base.toolbox->snapshot);
}

/* A press beside the shape draws it anew, and so does one inside a shape that fills the canvas. */
static const char *
hit_test (const DkTool *base, const DkPointer *pointer)
{
  const MarkTool *tool = (const MarkTool *) base;
  DkHandleKind kind = dk_handle_tool_pick (tool->handles, pointer->at).kind;

  if (tool->add_button == NULL || !tool->handles->is_on || tool->kind == DK_SHAPE_PATH)
    return NULL;
  return kind == DK_HANDLE_NONE || (kind == DK_HANDLE_MOVE && fills_canvas (tool)) ? "crosshair"
                                                                                   : NULL;
}

static void
begin (DkTool *base, const DkPointer *pointer)
{
  MarkTool *tool = (MarkTool *) base;
  DkPoint point = { round (pointer->point.x), round (pointer->point.y) };
  DkPlacement placement = { DK_PLACEMENT_BOX, dk_box_from_center (point, get_size (tool)),
                            .points = { point, point } };
  DkHandle handle = { DK_HANDLE_MOVE };

  if (tool->is_marking && !keep_placed_shape (tool))
    return;

  if (dk_shape_kind_is_line (tool->kind))
    {
      placement = (DkPlacement) { DK_PLACEMENT_POINTS, .points = { point, point }, .n_points = 2 };
      handle = (DkHandle) { DK_HANDLE_POINT, .point = 2 };
    }
  else if (dk_shape_kind_is_callout (tool->kind))
    placement.n_points = 1;
  else if (tool->kind == DK_SHAPE_STEP)
    {
      tool->editor->job->set_placement (tool->editor->config, &placement);
      tool->is_placed = true;
      set_waiting (tool, false);
      show_button (tool);
    }
  else
    {
      placement.box = dk_box_from_center (point, (DkPoint) { 0, 0 });
      handle.kind = DK_HANDLE_CORNER;
    }
  dk_handle_tool_start_drag (tool->handles, placement, handle, pointer->point);
}

static void
add_buttons (MarkTool *tool)
{
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (_ (marks[i].label));

      g_object_set_data (G_OBJECT (button), "preset", (char *) marks[i].preset);
      g_signal_connect (button, "clicked", G_CALLBACK (on_mark), tool);
      dk_canvas_add_button (tool->editor->canvas, button,
                            _ ("Adds the shape that you have placed, and starts a mark of this "
                               "kind"),
                            NULL, NULL, GTK_PACK_START);
    }
  gtk_widget_set_tooltip_text (tool->add_button, _ ("Puts this shape on a layer of its own, and "
                                                    "keeps the dialog open for another"));
  g_signal_connect_swapped (tool->add_button, "clicked", G_CALLBACK (add_shape), tool);
}

/* A callout that has just been placed wants its text. */
static void
follow_drag (DkTool *base)
{
  MarkTool *tool = (MarkTool *) base;

  if (tool->is_placed && dk_shape_kind_is_callout (tool->kind)
      && dk_arguments_is (tool->editor->config, "text", ""))
    dk_editor_focus (tool->editor, "text");
}

void
dk_mark_tool_add (DkEditor *editor)
{
  static const DkToolClass class = { hit_test, begin, .follow_drag = follow_drag };
  DkToolbox *toolbox = &editor->canvas->toolbox;
  MarkTool *tool = dk_toolbox_add (toolbox, &class, sizeof (MarkTool));

  tool->editor = editor;
  tool->handles = dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  tool->kind = read_kind (tool);
  if (!dk_snapshot_is_editing (toolbox->snapshot))
    {
      tool->add_button = dk_editor_add_button (editor, _ ("Add and next"));
      add_buttons (tool);
      reset_for_kind (tool);
      show_button (tool);
    }
  dk_editor_watch_arguments (editor, G_CALLBACK (on_change), tool);
}

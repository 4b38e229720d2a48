#include "output/text/dk-words.h"

#include "image/dk-filter-copy.h"
#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "image/dk-scratch.h"
#include "output/proof/dk-likeness.h"
#include "output/safeguard/dk-plain-layer.h"
#include "output/text/dk-dormant-text.h"

/* The tags that open round all of a markup's text, what lies within them, and those that close. */
#define MARKUP "(?s)^((?:<[^/>][^>]*>)*+)(.*?)((?:</[^>]*>)*)$"

enum
{
  NAME_LENGTH = 30, /* to which GIMP trims the words that it names a text layer for */
};

static GimpLayer *
wake_copy (GimpLayer *layer, double factor)
{
  GimpLayer *text = dk_dormant_text_wake (layer, factor);

  if (text != NULL)
    dk_scratch_hold (gimp_item_get_image (GIMP_ITEM (text)));
  return text;
}

static double
measure_growth (GimpLayer *first, GimpLayer *layer)
{
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (first));
  DkRect now = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));

  return (double) (now.width + now.height) / (old.width + old.height);
}

GimpLayer *
dk_words_find_first_text (GimpLayer *layer, DkFacing facing)
{
  GimpLayer *first = wake_copy (layer, 1);

  if (first == NULL)
    return NULL;

  g_auto (DkSource) fresh = dk_drawable_read (GIMP_DRAWABLE (first), babl_space ("sRGB"));
  g_auto (DkSource) present = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));

  dk_source_turn (&present, dk_facing_get_matrix (facing, present.bounds));

  bool is_even =
    fabs (fresh.bounds.height * measure_growth (first, layer) - present.bounds.height) <= 1.5;

  return is_even && dk_sources_show_one_picture (&fresh, &present) ? first : NULL;
}

/* The same at the size that @layer has now. */
static GimpLayer *
find_scaled_text (GimpLayer *layer, DkFacing facing)
{
  GimpLayer *first = dk_words_find_first_text (layer, facing);
  double factor = first != NULL ? measure_growth (first, layer) : 1;

  return factor == 1 ? first : wake_copy (layer, factor);
}

/* The copy takes over the layer's filters, unless GIMP keeps something of those to itself. */
static bool
can_give_way (GimpLayer *layer)
{
  return !dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_content)
         && !dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_position)
         && (dk_item_is_text (GIMP_ITEM (layer))
             || (gimp_layer_get_mask (layer) == NULL && dk_filters_can_be_copied (layer, 0)));
}

static char *
get_words (GimpLayer *text)
{
  g_autofree char *markup = gimp_text_layer_get_markup (GIMP_TEXT_LAYER (text));
  char *words = NULL;

  if (markup == NULL)
    return gimp_text_layer_get_text (GIMP_TEXT_LAYER (text));

  /* Pango knows none of the names that GIMP gives its fonts, but takes them. */
  return pango_parse_markup (markup, -1, 0, NULL, &words, NULL, NULL) ? words : NULL;
}

char *
dk_words_read (GimpLayer *layer, DkFacing facing)
{
  if (!can_give_way (layer))
    return NULL;

  GimpLayer *text =
    dk_item_is_text (GIMP_ITEM (layer)) ? layer : dk_words_find_first_text (layer, facing);

  return text != NULL ? get_words (text) : NULL;
}

/* What was marked within the text cannot be found in other words, but the style of all of it can
 * stay. */
static void
set_words (GimpTextLayer *layer, const char *words)
{
  g_autofree char *markup = gimp_text_layer_get_markup (layer);
  g_autoptr (GRegex) pattern = g_regex_new (MARKUP, 0, 0, NULL);
  g_auto (GStrv) parts = markup != NULL ? g_regex_split (pattern, markup, 0) : NULL;
  g_autofree char *escaped = g_markup_escape_text (words, -1);
  g_autofree char *marked = parts != NULL && g_strv_length (parts) > 3
                              ? g_strconcat (parts[1], escaped, parts[3], NULL)
                              : NULL;

  if (marked != NULL && pango_parse_markup (marked, -1, 0, NULL, NULL, NULL, NULL))
    gimp_text_layer_set_markup (layer, marked);
  else
    gimp_text_layer_set_text (layer, words);
}

/* GIMP renames a text layer for its words only until it is first scaled. */
static void
rename_for_words (GimpLayer *layer, const char *old, const char *words)
{
  g_autofree char *old_name = gimp_utf8_strtrim (old, NAME_LENGTH);
  g_autofree char *name = gimp_utf8_strtrim (words, NAME_LENGTH);

  dk_item_follow_name (GIMP_ITEM (layer), old_name, name);
}

/* @text is @layer itself, or the copy that is to take its place. */
static void
retype (GimpLayer *layer, GimpLayer *text, const char *words)
{
  g_autofree char *old_words = get_words (text);
  GimpTextJustification alignment = gimp_text_layer_get_justification (GIMP_TEXT_LAYER (text));
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (text));

  set_words (GIMP_TEXT_LAYER (text), words);
  rename_for_words (layer, old_words, words);

  int growth = gimp_drawable_get_width (GIMP_DRAWABLE (text)) - old.width;

  if (alignment == GIMP_TEXT_JUSTIFY_CENTER || alignment == GIMP_TEXT_JUSTIFY_RIGHT)
    gimp_layer_set_offsets (text,
                            old.x - (alignment == GIMP_TEXT_JUSTIFY_CENTER ? growth / 2 : growth),
                            old.y);
}

/* A quarter turn and a mirror make a transposition. */
static void
face_image (GimpImage *image, DkFacing facing)
{
  bool is_transposed = (facing & DK_FACING_TRANSPOSED) != 0;

  if (is_transposed)
    gimp_image_rotate (image, GIMP_ROTATE_DEGREES90);
  if (is_transposed != ((facing & DK_FACING_MIRRORED) != 0))
    gimp_image_flip (image, GIMP_ORIENTATION_HORIZONTAL);
  if ((facing & DK_FACING_UPENDED) != 0)
    gimp_image_flip (image, GIMP_ORIENTATION_VERTICAL);
}

static GimpLayer *
replace (GimpLayer *layer, GimpLayer *text, DkRect place)
{
  GimpLayer *heir =
    gimp_layer_new_from_drawable (GIMP_DRAWABLE (text), gimp_item_get_image (GIMP_ITEM (layer)));

  gimp_layer_set_offsets (heir, place.x, place.y);
  dk_layer_add_heir (layer, heir);

  g_autoptr (GPtrArray) filters =
    dk_filter_copies_new (layer, 0, G_MAXINT, heir,
                          (DkLayerMove) { 0, 0, 1, .follows_scale = true });

  dk_filter_copies_append (filters, heir);
  dk_layer_give_way (layer, heir);
  return heir;
}

GimpLayer *
dk_words_write (GimpLayer *layer, DkFacing facing, const char *words)
{
  if (dk_item_is_text (GIMP_ITEM (layer)) && words != NULL)
    retype (layer, layer, words);

  GimpLayer *text = can_give_way (layer) ? find_scaled_text (layer, facing) : NULL;

  if (text == NULL)
    return layer;

  DkRect now = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  DkMatrix to_upright = dk_facing_get_matrix (facing, now);
  DkRect room = dk_rect_turn (now, to_upright);
  DkRect own = dk_drawable_get_bounds (GIMP_DRAWABLE (text));

  gimp_layer_set_offsets (text, (room.width - own.width) / 2, (room.height - own.height) / 2);
  if (words != NULL)
    retype (layer, text, words);

  DkRect place =
    dk_rect_turn (dk_drawable_get_bounds (GIMP_DRAWABLE (text)), dk_matrix_reverse (to_upright));

  face_image (gimp_item_get_image (GIMP_ITEM (text)), facing);
  return replace (layer, text, place);
}

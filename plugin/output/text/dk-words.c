#include "output/text/dk-words.h"

#include "image/dk-filter-copy.h"
#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "image/dk-scratch.h"
#include "output/safeguard/dk-plain-layer.h"
#include "output/proof/dk-likeness.h"
#include "output/text/dk-dormant-text.h"

/* The tags that open round all of a markup's text, what lies within them, and those that close. */
#define MARKUP "(?s)^((?:<[^/>][^>]*>)*+)(.*?)((?:</[^>]*>)*)$"

static GimpLayer *
wake_copy (GimpLayer *layer, double factor)
{
  GimpLayer *text = dk_dormant_text_wake (layer, factor);

  if (text != NULL)
    dk_scratch_hold (gimp_item_get_image (GIMP_ITEM (text)));
  return text;
}

/* A text layer, in an image of its own, with the words and the size of a @layer that has been
 * scaled evenly.  NULL if anything else has been done to that, which the text would not show. */
static GimpLayer *
find_scaled_text (GimpLayer *layer)
{
  GimpLayer *first = wake_copy (layer, 1);

  if (first == NULL)
    return NULL;

  g_auto (DkSource) fresh = dk_drawable_read (GIMP_DRAWABLE (first), babl_space ("sRGB"));
  g_auto (DkSource) present = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  DkRect own = fresh.bounds;
  double factor =
    (double) (present.bounds.width + present.bounds.height) / (own.width + own.height);

  if (fabs (own.height * factor - present.bounds.height) > 1.5
      || !dk_sources_show_one_picture (&fresh, &present))
    return NULL;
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

char *
dk_words_read (GimpLayer *layer)
{
  if (!can_give_way (layer))
    return NULL;

  GimpLayer *text = dk_item_is_text (GIMP_ITEM (layer)) ? layer : find_scaled_text (layer);
  g_autofree char *markup =
    text != NULL ? gimp_text_layer_get_markup (GIMP_TEXT_LAYER (text)) : NULL;
  char *words = NULL;

  if (markup == NULL)
    return text != NULL ? gimp_text_layer_get_text (GIMP_TEXT_LAYER (text)) : NULL;

  /* Pango knows none of the names that GIMP gives its fonts, but takes them. */
  return pango_parse_markup (markup, -1, 0, NULL, &words, NULL, NULL) ? words : NULL;
}

GimpLayer *
dk_words_wake (GimpLayer *layer)
{
  GimpLayer *text = can_give_way (layer) ? find_scaled_text (layer) : NULL;

  if (text == NULL)
    return layer;

  GimpLayer *heir =
    gimp_layer_new_from_drawable (GIMP_DRAWABLE (text), gimp_item_get_image (GIMP_ITEM (layer)));
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  DkRect own = dk_drawable_get_bounds (GIMP_DRAWABLE (heir));

  gimp_layer_set_offsets (heir, old.x + (old.width - own.width) / 2,
                          old.y + (old.height - own.height) / 2);
  dk_layer_add_heir (layer, heir);

  g_autoptr (GPtrArray) filters =
    dk_filter_copies_new (layer, 0, G_MAXINT, heir,
                          (DkLayerMove) { 0, 0, 1, .follows_scale = true });

  dk_filter_copies_append (filters, heir);
  dk_layer_give_way (layer, heir);
  return heir;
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

GimpLayer *
dk_words_write (GimpLayer *layer, const char *words)
{
  layer = dk_words_wake (layer);
  if (!dk_item_is_text (GIMP_ITEM (layer)))
    return layer;

  GimpTextJustification alignment = gimp_text_layer_get_justification (GIMP_TEXT_LAYER (layer));
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));

  set_words (GIMP_TEXT_LAYER (layer), words);

  int growth = gimp_drawable_get_width (GIMP_DRAWABLE (layer)) - old.width;

  if (alignment == GIMP_TEXT_JUSTIFY_CENTER || alignment == GIMP_TEXT_JUSTIFY_RIGHT)
    gimp_layer_set_offsets (layer,
                            old.x - (alignment == GIMP_TEXT_JUSTIFY_CENTER ? growth / 2 : growth),
                            old.y);
  return layer;
}

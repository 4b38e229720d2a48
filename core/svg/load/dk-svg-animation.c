#include "svg/load/dk-svg-animation.h"

#include "svg/load/dk-svg-properties.h"

enum
{
  MAX_ANIMATIONS = 16,

  /* Bits of a direction. */
  REVERSE = 1,
  ALTERNATE = 2,
};

typedef struct
{
  const char *name; /* where it starts in the text */
  double count;
  int direction;
  bool stays;
} Animation;

bool
dk_svg_read_animation (const char **text, const DkSvgValueSource *source, void *value)
{
  const char **lists = value;

  for (gsize i = 0; i < source->property->size / sizeof *lists; i++)
    lists[i] = dk_svg_keep_string (source->reader, *text);
  *text += strlen (*text);
  return true;
}

static void
read_word (const char *text, Animation *animation)
{
  const char *start = text;
  int direction = dk_css_read_keyword (&text, "normal reverse alternate alternate-reverse");
  int fill = direction < 0 ? dk_css_read_keyword (&text, "none|backwards forwards|both") : -1;
  double number = 0;

  if (direction >= 0)
    animation->direction = direction;
  else if (fill >= 0)
    animation->stays = fill == 1;
  else if (dk_css_accept (&text, "infinite"))
    animation->count = INFINITY;
  else if (dk_css_read_number (&text, &number))
    animation->count = g_ascii_isalpha (*text) ? animation->count : number;
  else if (dk_css_read_keyword (
             &text, "linear|ease|ease-in|ease-out|ease-in-out|step-start|step-end|steps(|"
                    "cubic-bezier(|calc(|running|paused")
           < 0)
    animation->name = start;
}

/* Reads the next item of a list, which starts again when it runs out.  Any property's list reads
 * as that of the shorthand. */
static Animation
read_item (const char *list, const char **at)
{
  Animation animation = { .count = 1 };

  if (list == NULL)
    return animation;
  if (dk_css_at_end (*at))
    *at = list;
  for (dk_css_skip_space (at); **at != '\0' && **at != ','; dk_css_skip_space (at))
    {
      read_word (*at, &animation);
      *at = dk_css_find (*at, " \t\r\n,");
    }
  *at += **at == ',';
  return animation;
}

static void
add_end_state (DkSvgReader *reader,
               const DkStyleSheet *sheet,
               Animation animation,
               DkDeclarations *found)
{
  char *quoted = dk_css_read_string (&animation.name);
  g_autofree char *name = quoted != NULL ? quoted : dk_css_read_name (&animation.name);
  bool ends = isfinite (animation.count) && (!animation.stays || fmod (animation.count, 1) == 0);
  bool turned =
    (animation.direction & ALTERNATE) != 0 && animation.count > 0 && fmod (animation.count, 2) == 0;
  bool reversed = ((animation.direction & REVERSE) != 0) != turned;
  int length = found->length;

  if (name != NULL
      && dk_style_sheet_find_keyframe (sheet, name, reversed == (animation.count == 0), found)
      && !ends)
    dk_svg_warn_of_animation (reader);
  dk_svg_charge (reader, (found->length - length) / 8.0);
  if (!ends || !animation.stays)
    found->length = length;
}

void
dk_svg_find_end_state (DkSvgReader *reader,
                       const DkSvgDocument *document,
                       const DkSvgStyle *style,
                       DkDeclarations *found)
{
  const char *const *lists = style->animation;
  const char *at[] = { lists[0], lists[1], lists[2], lists[3] };

  for (int i = 0; i < MAX_ANIMATIONS && !dk_css_at_end (at[DK_SVG_ANIMATION_NAME]); i++)
    {
      Animation parts[4];

      for (int part = 0; part < 4; part++)
        parts[part] = read_item (lists[part], &at[part]);
      if (parts[DK_SVG_ANIMATION_NAME].name != NULL)
        add_end_state (reader, document->sheet,
                       (Animation) { parts[DK_SVG_ANIMATION_NAME].name,
                                     parts[DK_SVG_ANIMATION_COUNT].count,
                                     parts[DK_SVG_ANIMATION_DIRECTION].direction,
                                     parts[DK_SVG_ANIMATION_FILL].stays },
                       found);
    }
}

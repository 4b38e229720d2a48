#include "svg/load/dk-svg-unhandled.h"

enum
{
  MAX_ELEMENTS_SEARCHED = 1000,
};

/* A name that ends in "-" stands for all that start with it. */
static const char harmless[] =
  /* Interaction and time. */
  "cursor|pointer-events|user-select|touch-action|resize|caret-|scroll-|scrollbar-|overscroll-|"
  "will-change|transition|transition-|animation-delay|animation-duration|animation-timing-function|"
  "contain|content-visibility|speak|nav-|"
  /* Hints to a renderer, and for print. */
  "shape-rendering|text-rendering|color-rendering|buffered-rendering|font-smooth|text-size-adjust|"
  "color-scheme|color-profile|forced-color-adjust|print-color-adjust|page|page-|break-|orphans|"
  "widows|"
  "backface-visibility|font-display|font-synthesis|"
  /* Editors' own, and drafts that no browser draws. */
  "enable-background|solid-color|solid-opacity|block-progression|inline-size|shape-inside|"
  "shape-subtract|shape-padding|shape-margin|kerning|glyph-orientation-horizontal|viewport-fill|"
  "viewport-fill-opacity|marker-offset|text-flow";

/* Of all the names with a maker's prefix, these are still drawn. */
static const char drawn_with_prefix[] =
  "-webkit-text-stroke|-webkit-text-stroke-|-webkit-text-fill-color|"
  "-webkit-line-clamp|-webkit-box-reflect|-webkit-mask|-webkit-mask-";

/* What does nothing to a shape, and what does nothing to any SVG element within the page. */
static const char of_text[] =
  "font|font-|text-|line-|word-|letter-|white-space|white-space-|writing-mode|direction|"
  "unicode-bidi|baseline-|alignment-baseline|dominant-baseline|glyph-|hyphens|tab-size|"
  "vertical-align|-webkit-text-|align|dir";
static const char of_boxes[] =
  "background|background-|border|border-|box-|margin|margin-|padding|padding-|position|"
  "top|right|bottom|left|inset|z-index|float|clear|flex|flex-|grid|grid-|gap|order|align-|"
  "justify-|place-|min-|max-|list-|overflow-|object-|text-align|text-align-|text-indent|line-"
  "height|content";

/* The attributes that a browser heeds and that have no handler.  Other names mean nothing to it. */
static const char *const attributes[] = {
  [DK_NAMESPACE_SVG] = "clip|font-size-adjust|glyph-orientation-vertical|text-overflow",
  [DK_NAMESPACE_HTML] = "size|bgcolor|border|cellpadding|cellspacing|colspan|rowspan|valign|start|"
                        "reversed|nowrap|hidden",
};

static bool
is_among (const char *name, const char *list)
{
  for (; *list != '\0'; list += *list == '|')
    {
      gsize length = strcspn (list, "|");

      if (strncmp (name, list, length) == 0 && (name[length] == '\0' || list[length - 1] == '-'))
        return true;
      list += length;
    }
  return false;
}

bool
dk_svg_value_is_neutral (const char *value)
{
  static const DkCssUnits units = { 1, 1, 1, 1, 1 };

  for (; !dk_css_at_end (value); dk_css_skip_comma (&value))
    {
      DkLength length;

      if (dk_css_read_keyword (
            &value,
            "none|normal|auto|initial|inherit|unset|revert|solid|currentColor|transparent|"
            "visible|static|start|mixed|nowrap|repeat|scroll|border-box|padding-box|running")
            < 0
          && !(dk_css_read_length (&value, &units, &length) && length.pixels == 0
               && length.share == 0))
        return false;
    }
  return true;
}

bool
dk_svg_property_may_matter (const char *name, const char *value)
{
  if (dk_svg_value_is_neutral (value) || strchr (name, ' ') != NULL)
    return false;
  if (*name == '-')
    return is_among (name, drawn_with_prefix);
  return g_ascii_isalpha (*name) && !is_among (name, harmless);
}

bool
dk_svg_attribute_may_matter (const DkElement *element, const DkAttribute *attribute)
{
  return is_among (attribute->name, attributes[element->space == DK_NAMESPACE_HTML])
         && !dk_svg_value_is_neutral (attribute->value);
}

static bool
may_hold_text (const DkElement *root)
{
  int count = 0;

  for (const DkElement *element = root; element != NULL;
       element = dk_element_get_following (element, root))
    if (++count > MAX_ELEMENTS_SEARCHED || element->space == DK_NAMESPACE_HTML
        || is_among (element->name,
                     "text|tspan|textPath|flowRoot|flowPara|flowSpan|foreignObject|use"))
      return true;
  return false;
}

bool
dk_svg_property_applies (const char *name, const DkElement *element, const DkSvgStyle *style)
{
  bool is_box = element->space == DK_NAMESPACE_HTML || element->parent == NULL
                || dk_element_is (element, "foreignObject");

  /* There these are lists, which the text reads. */
  if (is_among (name, "x|y") && is_among (element->name, "text|tspan|tref|altGlyph"))
    return false;
  if (is_among (name, "text-decoration-|text-underline-"))
    return style->decorations != 0 && may_hold_text (element);
  if (is_among (name, of_boxes))
    return is_box
           && (element->parent != NULL
               || is_among (name,
                            "background|background-|border|border-|box-shadow|padding|padding-"));
  return !is_among (name, of_text) || may_hold_text (element);
}

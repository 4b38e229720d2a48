#include "svg/load/dk-svg-cascade.h"

#include "svg/load/dk-svg-animation.h"
#include "svg/load/dk-svg-properties.h"
#include "svg/load/dk-svg-unhandled.h"

enum
{
  MAX_VARIABLE_DEPTH = 32,

  /* One unit of the reader's work is this many bytes of values, or this many comparisons of names.
   */
  STEPS_PER_WORK = 128,
};

struct DkSvgDeclaration
{
  const DkSvgProperty *property; /* NULL for a custom one, and for one with no handler */
  const char *name;
  const char *value; /* as in a DkDeclaration */
};

struct DkSvgVariable
{
  const char *name;
  const char *value;
  const DkSvgVariable *next;
  const DkSvgVariable *visible; /* all that its element has, which var() in its value refers to */
};

struct DkSvgCascade
{
  GHashTable *properties;
  DkStyleSheet *defaults[2]; /* for SVG, and for HTML */
  DkSvgStyle initial;
  DkDeclarations found;
  DK_ARRAY (DkSvgDeclaration) known;
  DK_ARRAY (const DkSvgDeclaration *) failures; /* of the element in hand */
};

static const char *const default_sheets[] = {
  [DK_NAMESPACE_SVG] = "svg:not(:root), symbol, image, marker, pattern, foreignObject { overflow: "
                       "hidden }"
                       "foreignObject { white-space: normal } flowPara, flowDiv { display: block }",
  [DK_NAMESPACE_HTML] =
    "* { transform-origin: center; transform-box: border-box }"
    "head, style, script, title, link, meta, template, [hidden] { display: none }"
    "nav, main, aside, figure, figcaption, address, dl, dt, dd, tfoot, caption, hr { display: "
    "block }"
    "hr { border: 1px solid #9a9a9a; margin: .5em auto } dd { margin-left: 40px }"
    "mark { color: black; background: yellow }"
    "html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, pre, blockquote, "
    "center, section, article, header, footer, table, tbody, thead { display: "
    "block }"
    "tr { display: flex } td, th { display: table-cell; padding: 1px }"
    "li { display: list-item } ol { list-style: decimal } ul { list-style: "
    "disc }"
    "ul, ol { padding-left: 40px } p, ul, ol, pre { margin: 1em 0 }"
    "body { margin: 8px } blockquote { margin: 1em 40px }"
    "b, strong, th, h1, h2, h3, h4, h5, h6 { font-weight: bold }"
    "h1 { font-size: 2em; margin: .67em 0 } h2 { font-size: 1.5em; margin: "
    ".83em 0 }"
    "h3 { font-size: 1.17em; margin: 1em 0 } h4, h5, h6 { margin: 1.33em 0 }"
    "i, em, cite, var { font-style: italic } center, th { text-align: center }"
    "u, ins, a[href] { text-decoration: underline } a[href] { color: #00e }"
    "s, strike, del { text-decoration: line-through }"
    "small, sub, sup { font-size: smaller } big { font-size: larger }"
    "sub { vertical-align: sub } sup { vertical-align: super }"
    "pre, code, tt, kbd, samp { font-family: monospace } pre { white-space: "
    "pre }",
};

static void *
get_member (const DkSvgStyle *style, const DkSvgProperty *property)
{
  return (char *) style + property->offset;
}

static bool
read_value (const DkSvgValueSource *source, const char *text, DkSvgStyle *style)
{
  const DkSvgProperty *property = source->property;
  double value[4 * sizeof (DkSvgBorder) / sizeof (double)];

  memcpy (value, get_member (style, property), property->size);
  if (!property->read (&text, source, value) || !dk_css_at_end (text))
    return false;
  memcpy (get_member (style, property), value, property->size);
  return true;
}

DkSvgCascade *
dk_svg_cascade_new (DkSvgReader *reader)
{
  DkSvgCascade *cascade = g_new0 (DkSvgCascade, 1);
  DkSvgStyle *initial = &cascade->initial;

  cascade->properties = g_hash_table_new (g_str_hash, g_str_equal);
  for (const DkSvgProperty *property = dk_svg_properties; property->name != NULL; property++)
    {
      g_hash_table_insert (cascade->properties, (char *) property->name, (void *) property);
      if (property->initial != NULL)
        read_value (&(DkSvgValueSource) { reader, property, NULL, initial, initial },
                    property->initial, initial);
    }
  initial->root_font_size = initial->font.size;
  for (int i = 0; i < 2; i++)
    {
      cascade->defaults[i] = dk_style_sheet_new (&reader->arena);
      dk_style_sheet_add (cascade->defaults[i], default_sheets[i], NULL);
    }
  return cascade;
}

void
dk_svg_cascade_free (DkSvgCascade *cascade)
{
  g_hash_table_unref (cascade->properties);
  for (int i = 0; i < 2; i++)
    dk_style_sheet_free (cascade->defaults[i]);
  dk_array_clear (&cascade->found);
  dk_array_clear (&cascade->known);
  dk_array_clear (&cascade->failures);
  g_free (cascade);
}

const DkSvgStyle *
dk_svg_get_initial_style (const DkSvgReader *reader)
{
  return &reader->cascade->initial;
}

static bool
is_custom (const char *name)
{
  return name[0] == '-' && name[1] == '-';
}

static void
add_attribute (DkSvgCascade *cascade, const DkElement *element, const DkAttribute *attribute)
{
  const DkSvgProperty *property = g_hash_table_lookup (cascade->properties, attribute->name);

  if (property != NULL ? (property->flags & DK_SVG_CSS_ONLY) == 0
                       : dk_svg_attribute_may_matter (element, attribute))
    dk_array_push (&cascade->known,
                   (DkSvgDeclaration) { property, attribute->name, attribute->value });
}

/* A browser takes most names with its own prefix as the plain ones. */
static void
add_declaration (DkSvgCascade *cascade, const DkDeclaration *declaration)
{
  const char *name = declaration->name;
  const char *plain = g_str_has_prefix (name, "-webkit-") ? name + strlen ("-webkit-") : name;
  const DkSvgProperty *property =
    declaration->value != NULL ? g_hash_table_lookup (cascade->properties, plain) : NULL;

  if (property != NULL ? (property->flags & DK_SVG_ATTRIBUTE_ONLY) == 0
                       : declaration->value == NULL || is_custom (name)
                           || dk_svg_property_may_matter (name, declaration->value))
    dk_array_push (&cascade->known, (DkSvgDeclaration) { property, name, declaration->value });
}

static void
add_found (DkSvgCascade *cascade, bool important)
{
  for (int i = 0; i < cascade->found.length; i++)
    if (cascade->found.items[i].important == important)
      add_declaration (cascade, &cascade->found.items[i]);
}

/* Weakest first.  They do not depend on where the element is used. */
static void
collect_declarations (DkSvgReader *reader, const DkElement *element)
{
  DkSvgCascade *cascade = reader->cascade;
  DkSvgNotes *notes = dk_svg_get_notes (element);
  const char *own = dk_element_get (element, "style");

  cascade->known.length = 0;
  cascade->found.length = 0;
  if (!dk_style_sheet_match (cascade->defaults[element->space == DK_NAMESPACE_HTML], element,
                             &cascade->found, &reader->error))
    return;
  add_found (cascade, false);
  for (int i = 0; i < element->n_attributes; i++)
    add_attribute (cascade, element, &element->attributes[i]);

  cascade->found.length = 0;
  if (!dk_style_sheet_match (notes->document->sheet, element, &cascade->found, &reader->error))
    return;
  if (own != NULL)
    dk_declarations_parse (&cascade->found, own, &reader->arena);
  add_found (cascade, false);
  notes->first_important = cascade->known.length;
  add_found (cascade, true);

  reader->tree->failed |= cascade->found.failed || cascade->known.failed;
  notes->declarations = dk_svg_keep (reader, cascade->known.items,
                                     (gsize) cascade->known.length * sizeof (DkSvgDeclaration));
  notes->n_declarations = notes->declarations != NULL ? cascade->known.length : 0;

  /* An element's first reading is no copy, however many rules reach it. */
  for (int i = 0; notes->declarations != NULL && i < notes->n_declarations; i++)
    reader->work += (8.0
                     + (double) (notes->declarations[i].value != NULL
                                   ? strnlen (notes->declarations[i].value, 256)
                                   : 0))
                    / STEPS_PER_WORK;
}

static const DkSvgVariable *
find_variable (DkSvgReader *reader, const DkSvgVariable *variable, const char *name)
{
  int steps = STEPS_PER_WORK / 4;

  for (; variable != NULL && g_strcmp0 (variable->name, name) != 0; steps++)
    variable = variable->next;
  dk_svg_charge (reader, (double) steps / STEPS_PER_WORK);
  return variable;
}

/* Appends @text with each var() replaced.  Fails if one has no value, or refers to itself. */
static bool
substitute (DkSvgReader *reader,
            const char *text,
            const DkSvgVariable *variables,
            int depth,
            GString *result)
{
  if (depth > MAX_VARIABLE_DEPTH
      || !dk_svg_charge (reader, (double) strlen (text) / STEPS_PER_WORK))
    return false;
  for (const char *at = NULL; (at = strstr (text, "var(")) != NULL;)
    {
      g_string_append_len (result, text, at - text);
      at += strlen ("var(");

      gsize length = result->len;
      const char *end = dk_css_find (at, ")");
      g_autofree char *name = dk_css_read_name (&at);
      g_autofree char *fallback =
        dk_css_accept (&at, ",") && at <= end ? g_strndup (at, (gsize) (end - at)) : NULL;
      const DkSvgVariable *variable = find_variable (reader, variables, name);

      if (variable == NULL
          || !substitute (reader, variable->value, variable->visible, depth + 1, result))
        {
          g_string_truncate (result, length);
          if (fallback == NULL || !substitute (reader, fallback, variables, depth + 1, result))
            return false;
        }
      text = end + (*end == ')');
    }
  g_string_append (result, text);
  return true;
}

static void
add_variables (DkSvgReader *reader, const DkSvgNotes *notes, DkSvgStyle *style)
{
  const DkSvgVariable *inherited = style->variables;

  for (int i = 0; notes->declarations != NULL && i < notes->n_declarations; i++)
    {
      const DkSvgDeclaration *declaration = &notes->declarations[i];
      const DkSvgVariable *kept =
        declaration->value != NULL && is_custom (declaration->name)
          ? dk_svg_keep (reader,
                         &(DkSvgVariable) { declaration->name, declaration->value,
                                            style->variables },
                         sizeof *kept)
          : NULL;

      if (kept != NULL)
        style->variables = kept;
    }
  for (const DkSvgVariable *own = style->variables; own != NULL && own != inherited;
       own = own->next)
    ((DkSvgVariable *) own)->visible = style->variables;
}

/* An invalid value is ignored, unless it came through var(), which unsets the property.  Returns
 * whether it was understood. */
static bool
apply (const DkSvgValueSource *source, const char *text, DkSvgStyle *style)
{
  enum
  {
    INHERIT,
    INITIAL,
    UNSET
  };

  const DkSvgProperty *property = source->property;
  g_autoptr (GString) replaced = strstr (text, "var(") != NULL ? g_string_new (NULL) : NULL;

  if (replaced != NULL)
    text =
      substitute (source->reader, text, style->variables, 0, replaced) ? replaced->str : "unset";

  const char *rest = text;
  int keyword = dk_css_read_keyword (&rest, "inherit initial unset|revert");
  bool is_keyword = keyword >= 0 && dk_css_at_end (rest);
  bool valid = is_keyword || read_value (source, text, style);

  if (!is_keyword && (valid || replaced == NULL))
    return valid;

  bool inherits =
    keyword == INHERIT || (keyword != INITIAL && property->offset < offsetof (DkSvgStyle, display));

  memcpy (get_member (style, property),
          get_member (inherits ? source->parent : &source->reader->cascade->initial, property),
          property->size);
  return valid;
}

DkCssUnits
dk_svg_style_get_units (const DkSvgStyle *style, DkPoint page)
{
  return (DkCssUnits) { style->font.size, style->root_font_size,
                        dk_length_resolve_or (style->font.line_height, style->font.size,
                                              1.2 * style->font.size),
                        page.x, page.y };
}

/* A failure is forgotten when a later value of its property, or a fallback, is understood. */
static void
note_outcome (DkSvgCascade *cascade, const DkSvgDeclaration *declaration, bool valid)
{
  for (int i = cascade->failures.length; i-- > 0;)
    if (cascade->failures.items[i]->property == declaration->property)
      cascade->failures.items[i] = cascade->failures.items[--cascade->failures.length];
  if (!valid && !dk_css_at_end (declaration->value))
    dk_array_push (&cascade->failures, declaration);
}

static void
apply_all (DkSvgValueSource *source,
           const DkSvgDeclaration *declarations,
           int count,
           DkPoint page,
           DkSvgStyle *style)
{
  DkSvgReader *reader = source->reader;
  gsize steps = 8 * (gsize) count;

  for (int early = DK_SVG_EARLY; early >= 0; early--)
    {
      if (source->parent == &reader->cascade->initial && !early)
        style->root_font_size = style->font.size;
      source->units = dk_svg_style_get_units (style, page);
      source->units.physical_growth = reader->physical_growth;
      for (int i = 0; i < count; i++)
        {
          source->property = declarations[i].property;
          if (source->property == NULL || (int) (source->property->flags & DK_SVG_EARLY) != early)
            continue;
          note_outcome (reader->cascade, &declarations[i],
                        apply (source, declarations[i].value, style));
          steps += strlen (declarations[i].value);
        }
    }
  dk_svg_charge (reader, (double) steps / STEPS_PER_WORK);
}

static void
warn_of_property (DkSvgReader *reader, const char *name)
{
  dk_svg_warn (reader, _ ("The CSS property “%s” is left out."), name);
}

/* Of the declarations that have no handler, and of the values that have just failed. */
static void
report (const DkSvgValueSource *source, const DkSvgDeclaration *declarations, int count)
{
  DkSvgCascade *cascade = source->reader->cascade;

  for (int i = 0; i < count && source->style->display != DK_SVG_HIDDEN; i++)
    if (declarations[i].value == NULL)
      dk_svg_warn_of_rule (source->reader, declarations[i].name);
    else if (declarations[i].property == NULL && !is_custom (declarations[i].name)
             && dk_svg_property_applies (declarations[i].name, source->element, source->style))
      warn_of_property (source->reader, declarations[i].name);
  for (int i = 0; i < cascade->failures.length && source->style->display != DK_SVG_HIDDEN; i++)
    if (dk_svg_property_applies (cascade->failures.items[i]->name, source->element, source->style))
      dk_svg_warn_of_value (source->reader, cascade->failures.items[i]->name,
                            cascade->failures.items[i]->value);
  cascade->failures.length = 0;
}

void
dk_svg_warn_of_properties (DkSvgReader *reader, const DkElement *element, unsigned flags)
{
  const DkSvgNotes *notes = dk_svg_get_notes (element);

  for (int i = 0; i < notes->n_declarations; i++)
    if (notes->declarations[i].property != NULL
        && (notes->declarations[i].property->flags & flags) != 0
        && !dk_svg_value_is_neutral (notes->declarations[i].value))
      warn_of_property (reader, notes->declarations[i].name);
}

/* An animation overrides all but what is important. */
static void
end_animations (DkSvgValueSource *source, DkPoint page, DkSvgStyle *style)
{
  const DkSvgNotes *notes = dk_svg_get_notes (source->element);
  DkSvgCascade *cascade = source->reader->cascade;

  cascade->found.length = 0;
  cascade->known.length = 0;
  dk_svg_find_end_state (source->reader, notes->document, style, &cascade->found);
  add_found (cascade, false);
  for (int i = notes->first_important; i < notes->n_declarations; i++)
    dk_array_push (&cascade->known, notes->declarations[i]);
  apply_all (source, cascade->known.items, cascade->known.length, page, style);
  report (source, cascade->known.items, cascade->known.length);
}

void
dk_svg_cascade (DkSvgReader *reader,
                const DkElement *element,
                const DkSvgStyle *parent,
                DkPoint page,
                DkSvgStyle *style)
{
  const DkSvgNotes *notes = dk_svg_get_notes (element);
  const DkSvgStyle *initial = &reader->cascade->initial;
  DkSvgValueSource source = { reader, NULL, element, parent != NULL ? parent : initial, style };
  gsize inherited = offsetof (DkSvgStyle, display);

  memcpy (style, source.parent, inherited);
  memcpy ((char *) style + inherited, (const char *) initial + inherited,
          sizeof *style - inherited);
  if (notes->declarations == NULL && reader->error == NULL)
    collect_declarations (reader, element);
  if (!dk_svg_charge (reader, 1) || notes->declarations == NULL)
    return;
  add_variables (reader, notes, style);
  apply_all (&source, notes->declarations, notes->n_declarations, page, style);
  report (&source, notes->declarations, notes->n_declarations);
  if (style->animation[DK_SVG_ANIMATION_NAME] != NULL && style->display != DK_SVG_HIDDEN)
    end_animations (&source, page, style);
}

const DkSvgStyle *
dk_svg_get_parent_style (DkSvgReader *reader, const DkElement *element, DkPoint page)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  DkElement *above = element->parent;

  for (; above != NULL && dk_svg_get_notes (above)->style == NULL; above = above->parent)
    g_ptr_array_add (unknown, above);

  const DkSvgStyle *known = above != NULL ? dk_svg_get_notes (above)->style : NULL;

  for (guint i = unknown->len; i-- > 0;)
    {
      DkSvgStyle style;

      dk_svg_cascade (reader, unknown->pdata[i], known, page, &style);
      known = dk_svg_keep (reader, &style, sizeof style);
      dk_svg_get_notes (unknown->pdata[i])->style = known;
    }
  return known;
}

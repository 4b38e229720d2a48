/* Arguments are any GObject with a property for each option: a procedure's config, a filter's, or
 * one from dk_arguments_new(), which needs no GIMP.  These functions see only the options that have
 * a member, and pass over any that an object lacks. */
#pragma once

#include "options/dk-option-value.h"
#include "options/dk-section.h"

/* With every default.  @name, which may have dashes, stands for these @sections alone. */
GObject *dk_arguments_new (const char *name, const DkSection *sections);

static inline bool
dk_arguments_has (GObject *arguments, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (arguments), name) != NULL;
}

/* Whether the argument @name has this @text: a choice's nick, or "true" for a switch that is on. */
bool dk_arguments_is (GObject *arguments, const char *name, const char *text);

/* Returns false if the option cannot have that value. */
bool dk_arguments_set_text (GObject *arguments, const DkOption *option, const char *text);

/* Sets what @words name, as in "depth=3 style=paper".  They are the program's own, and must be
 * right. */
void dk_arguments_set_words (GObject *arguments, const DkSection *sections, const char *words);

void dk_arguments_copy_option (GObject *from, GObject *to, const DkOption *option);
void dk_arguments_copy (GObject *from, GObject *to, const DkSection *sections);
bool dk_arguments_agree (GObject *first, GObject *second, const DkOption *option);

/* The same for every option that is not among the @ignored names, which may be NULL. */
bool dk_arguments_all_agree (GObject *first,
                             GObject *second,
                             const DkSection *sections,
                             const char *ignored);

/* Multiplies every length, apart from the sampling's. */
void dk_arguments_scale (GObject *arguments, const DkSection *sections, double factor);
void dk_arguments_scale_option (GObject *arguments, const DkOption *option, double factor);

void dk_arguments_save_option (GObject *arguments,
                               const DkOption *option,
                               GKeyFile *file,
                               const char *group);

/* Leaves the argument alone if @group lacks it, and returns false if the stored value is wrong. */
bool dk_arguments_load_option (GObject *arguments,
                               const DkOption *option,
                               GKeyFile *file,
                               const char *group);

/* Fills in @settings.  A text that cannot be read leaves its member NULL. */
void dk_arguments_read (GObject *arguments,
                        const DkSection *sections,
                        void *settings,
                        const DkValueReader *reader);

/* After that, fails if the text of the option that @iter is at could not be read. */
bool dk_arguments_check_text (GObject *arguments,
                              const DkOptionIter *iter,
                              void *settings,
                              const DkValueReader *reader,
                              GError **error);

/* Script-Fu passes an omitted colour as transparent black.  Gives each such one its default. */
void dk_arguments_replace_omitted_colors (GObject *arguments, const DkSection *sections);

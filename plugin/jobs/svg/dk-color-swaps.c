#include "jobs/svg/dk-color-swaps.h"

#include "common/dk-refusal.h"

#define COLOR "#?([[:xdigit:]]{6}|[[:xdigit:]]{3})"

static guint32
read_color (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  guint32 code = 0;

  for (gsize i = 0; i < 6; i++)
    code = code << 4 | (guint32) g_ascii_xdigit_value (digits[i * strlen (digits) / 6]);
  return code;
}

static gpointer
parse (const char *text, const char *label, GError **error)
{
  g_autoptr (GRegex) pair =
    g_regex_new ("\\G[\\s,;]*" COLOR "\\s*=\\s*" COLOR "\\b", G_REGEX_RAW, 0, NULL);
  g_autoptr (GArray) swaps = g_array_new (FALSE, FALSE, sizeof (DkColorSwap));
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  for (g_regex_match (pair, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_array_append_vals (swaps, &(DkColorSwap) { read_color (match, 1), read_color (match, 2) },
                           1);
      g_match_info_fetch_pos (match, 0, NULL, &end);
    }
  if (text[end + (int) strspn (text + end, " \t\r\n,;")] == '\0')
    return g_steal_pointer (&swaps);
  dk_refuse (error, _ ("“%s” must be pairs of colors, as in “#ff0000=#0050c8 #000=#333”."), label);
  return NULL;
}

const DkSyntax dk_color_swaps_syntax = { parse, (GDestroyNotify) g_array_unref };

char *
dk_color_swaps_to_text (const GArray *swaps)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < swaps->len; i++)
    g_string_append_printf (text, "%s#%06x=#%06x", i > 0 ? " " : "",
                            g_array_index (swaps, DkColorSwap, i).from,
                            g_array_index (swaps, DkColorSwap, i).to);
  return g_string_free (text, FALSE);
}

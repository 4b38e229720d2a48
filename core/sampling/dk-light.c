#include "sampling/dk-light.h"

static void
fill_bytes (DkByteTable *table)
{
  int start = 0;

  for (int byte = 0; byte < 255; byte++)
    {
      DkRgbaBits tie =
        (DkRgbaBits) dk_light_decode_straight (dk_rgba_splat (((float) byte + 0.5F) / 255));
      int end =
        ((tie[0] + (1 << (DK_BYTE_TABLE_SHIFT - 1))) >> DK_BYTE_TABLE_SHIFT) - DK_BYTE_TABLE_FIRST;

      memset (table->bytes + start, byte, (gsize) (end - start));
      start = end;
    }
  memset (table->bytes + start, 255, sizeof table->bytes - (gsize) start);
}

const DkByteTable *
dk_byte_table_get (void)
{
  static DkByteTable table;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      fill_bytes (&table);
      for (int byte = 0; byte < 256; byte++)
        {
          table.alpha[byte] = (float) byte / 255;
          table.linear[byte] = dk_light_decode_straight (dk_rgba_splat (table.alpha[byte]))[0];
        }
      g_once_init_leave (&is_filled, 1);
    }
  return &table;
}

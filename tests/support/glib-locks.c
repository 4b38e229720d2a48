/* GLib is compiled without TSan, which would take all that its locks guard for races.  The linker
 * puts these wrappers round the core's calls, and they tell TSan what each call orders. */
#include <glib.h>

#if defined(__SANITIZE_THREAD__)
#include <sanitizer/tsan_interface.h>

#define WRAP(name) __typeof__ (name) __real_##name, __wrap_##name

WRAP (g_mutex_lock);
WRAP (g_mutex_unlock);
WRAP (g_cond_wait);
WRAP (g_atomic_rc_box_release_full);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *condition, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (condition, mutex);
  __tsan_acquire (mutex);
}

static _Thread_local GDestroyNotify clear_box;

static void
clear_after_all_owners (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, clear_after_all_owners);
}
#endif

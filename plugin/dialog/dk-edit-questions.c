#include "dialog/dk-edit-questions.h"

#include "common/dk-refusal.h"
#include "dialog/dk-link-offer.h"
#include "dialog/dk-prompt.h"
#include "image/dk-seen-files.h"
#include "output/dk-output.h"
#include "output/proof/dk-proof.h"
#include "result/dk-reopen.h"

/* An XCF file from someone else could name any file.  Without that one, the kept copy will do. */
static bool
confirm_file (GFile *file, GObject *config, DkImageContext *context)
{
  return file == NULL || dk_seen_files_ask (file, dk_prompt_confirm_alone)
         || dk_reopen_kept_file (context, config);
}

/* A file that is allowed can link to more. */
static bool
confirm_links (const DkJob *job, GObject *config, DkImageContext *context)
{
  g_auto (GStrv) links = dk_output_list_needed_links (job, config, context);

  return links == NULL
         || (dk_link_offer_ask (NULL, links, config) && confirm_links (job, config, context));
}

static DkEditAnswer
ask_about_loss (const char *loss)
{
  g_autofree char *detail = g_strjoin ("\n\n", loss,
                                       _ ("Make Final keeps the layer as it is, and deletes its "
                                          "settings and any hidden original. Until then, that "
                                          "original still shows whatever you have painted out."),
                                       NULL);
  DkAnswer answer = dk_prompt_ask (NULL, _ ("Discard the changes to this layer?"), detail,
                                   _ ("_Discard and edit"), _ ("Make _Final"));

  if (answer == DK_ANSWER_OTHER)
    return DK_EDIT_MAKE_FINAL;
  return answer == DK_ANSWER_ACTION ? DK_EDIT_GO_ON : DK_EDIT_CANCEL;
}

DkEditAnswer
dk_edit_ask (DkStoredResult result,
             GObject *config,
             DkImageContext *context,
             GimpDrawable **drawables,
             DkReopenNotes *notes)
{
  /* Only a layer that is known to be painted on can be asked about before its file is read. */
  DkEditAnswer answer =
    notes->painted ? ask_about_loss (dk_reopen_notes_describe_loss (notes)) : DK_EDIT_GO_ON;

  if (answer != DK_EDIT_GO_ON)
    return answer;
  if (!confirm_file (notes->file, config, context) || !confirm_links (result.job, config, context))
    return DK_EDIT_CANCEL;
  if (notes->painted)
    return DK_EDIT_GO_ON;

  dk_proof_settle (result, config, context->image, drawables, notes);

  const char *loss = dk_reopen_notes_describe_loss (notes);

  return loss != NULL ? ask_about_loss (loss) : DK_EDIT_GO_ON;
}

; Renders a .bpt, Newell or OBJ model turning full circle, as an animated GIF.
;
;   (deckle-turntable "examples/gem.obj" 256 24 "gem.gif")

(script-fu-use-v3)

(define (deckle-turntable model size frames path)
  (let ((image (gimp-image-new size size RGB)))
    (plug-in-deckle-surface #:image image #:model "file" #:file model #:frames frames #:ink-width 1.5)
    ; GIF has no soft edges, so each frame gets a white ground.
    (gimp-context-push)
    (gimp-context-set-background "white")
    (for-each gimp-layer-flatten (vector->list (gimp-image-get-layers image)))
    (gimp-context-pop)
    (file-gif-export #:image image #:file path #:as-animation TRUE)
    (gimp-image-delete image)))

; Gives every PNG file in a folder a torn bottom edge and a shadow, and writes it to another folder.
;
;   (deckle-tear-folder "screenshots" "torn")

(script-fu-use-v3)

(define (deckle-tear-folder from to)
  (for-each
    (lambda (path)
      (let ((image (gimp-file-load RUN-NONINTERACTIVE path))
            (name (car (reverse (strbreakup path DIR-SEPARATOR)))))
        ; A palette would have no colours for the shadow.
        (unless (= (gimp-image-get-base-type image) RGB)
          (gimp-image-convert-rgb image))
        (plug-in-deckle-tear #:image image #:drawables (gimp-image-get-layers image)
                             #:top FALSE #:left FALSE #:right FALSE)
        (gimp-file-save RUN-NONINTERACTIVE image (string-append to DIR-SEPARATOR name))
        (gimp-image-delete image)))
    (file-glob (string-append from DIR-SEPARATOR "*.[pP][nN][gG]") FALSE)))

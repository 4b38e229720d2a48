; Puts every PNG label in a folder onto one picture by one saved net, and writes a mock-up of each.
; Each label is first scaled to the box that the net was drawn for: left, top, width and height.
;
;   (deckle-warp-labels "labels" "examples/mug.svg" "examples/mug.net" '(90 110 180 130) "mock-ups")

(script-fu-use-v3)

(define (deckle-read-text path)
  (call-with-input-file path
    (lambda (port)
      (do ((char (read-char port) (read-char port)) (chars '() (cons char chars)))
          ((eof-object? char) (list->string (reverse chars)))))))

(define (deckle-open-picture path)
  (if (string-ci=? (car (reverse (strbreakup path "."))) "svg")
      (file-svg-load #:file path)
      (gimp-file-load RUN-NONINTERACTIVE path)))

(define (deckle-warp-labels from picture net-file box to)
  (define net (deckle-read-text net-file))
  (for-each
    (lambda (path)
      (let* ((image (deckle-open-picture picture))
             (label (gimp-file-load-layer RUN-NONINTERACTIVE image path))
             (name (car (reverse (strbreakup path DIR-SEPARATOR)))))
        (gimp-image-insert-layer image label 0 0)
        (gimp-layer-scale label (caddr box) (cadddr box) FALSE)
        (gimp-layer-set-offsets label (car box) (cadr box))
        (plug-in-deckle-warp #:image image #:drawables (vector label) #:preset "custom" #:net net #:shading 40)
        (gimp-file-save RUN-NONINTERACTIVE image (string-append to DIR-SEPARATOR name))
        (gimp-image-delete image)))
    (file-glob (string-append from DIR-SEPARATOR "*.[pP][nN][gG]") FALSE)))

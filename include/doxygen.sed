# Turns the headers' comments, which are in GLib's style, into Doxygen's.

# A parameter's name follows an at sign.
s|@([a-z_0-9]+)|<em>\1</em>|g

# A header's first comment describes the file, and a comment beside a member describes that member.
1s|^/\* |/** \\file\n * |
s|([;,]) +/\* |\1 /**< |

#!/bin/sh
# Starts hoitoi and opens it in the browser. With arguments it is the `hoitoi` command.
self=$(realpath "$0" 2> /dev/null) || self=$0
here=$(cd "$(dirname "$self")" && pwd)
python=$here/python/bin/python

export SSL_CERT_FILE="${SSL_CERT_FILE:-$here/python/ssl/cacert.pem}"
if [ "$(uname)" = Darwin ]; then
    # The user has allowed this script. macOS would ask again about each library beside it.
    xattr -dr com.apple.quarantine "$here/python" 2> /dev/null
fi
[ $# = 0 ] || exec "$python" -I -X utf8 -m hoitoi "$@"

# A file manager gives no window, and the window is how one stops the server.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$HOITOI_IN_WINDOW" ]; then
    export HOITOI_IN_WINDOW=1
    for terminal in xdg-terminal-exec "gnome-terminal --" "ptyxis --" "kgx --" "konsole -e" \
        "xfce4-terminal -x" "mate-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        command -v "${terminal% *}" > /dev/null && exec $terminal "$here/$(basename "$self")"
    done
fi

"$python" -I -X utf8 -m hoitoi serve --open && exit
status=$?
[ -t 0 ] && read -r _ # so that the window stays open on the error
exit $status

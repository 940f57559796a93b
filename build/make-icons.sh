#!/usr/bin/env bash
# Makes every system's icon from icon.svg. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"

for size in 16 32 48 64 128 256 512 1024; do
  rsvg-convert --width "$size" --height "$size" --output "icons/${size}x${size}.png" icon.svg
done
icotool --create --output icon.ico icons/{16x16,32x32,48x48,64x64}.png --raw icons/256x256.png
png2icns icon.icns icons/{16x16,32x32,128x128,256x256,512x512,1024x1024}.png

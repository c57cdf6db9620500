read -r run
if [ "$run" = 1 ]; then exec tail -n +2; fi
while read -r row _ && [ "$row" -gt 0 ]; do echo U; done

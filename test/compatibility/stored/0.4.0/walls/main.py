import re, sys

print(len(re.findall("#+", sys.stdin.read())))

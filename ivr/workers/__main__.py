import pkgutil
import sys

from ivr.workers.child import answer_forever

answer_forever(pkgutil.resolve_name(sys.argv[1]))

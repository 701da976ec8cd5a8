from contractc.sums import checksum as checksum
from contractc.sums import with_lf as with_lf

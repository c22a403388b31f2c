# time-limit: it waits, using no processor time, and never reads.
import time

time.sleep(1000)
